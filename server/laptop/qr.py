"""QR codes for a page and for the terminal."""

import re
from functools import lru_cache

import qrcode

QUIET_ZONE_MODULES = 4
# Colours 16 and 231 are black and white whatever the terminal's theme; 0 and 15 are not.
# The first escape sequence is a fallback for a console that knows only 16 colours.
BLACK_ON_WHITE = "\x1b[30;107m\x1b[38;5;16;48;5;231m"
RESET = "\x1b[0m"
HALF_BLOCKS = {"00": " ", "10": "▀", "01": "▄", "11": "█"}


@lru_cache(maxsize=64)  # Drawing a code blocks every table for some milliseconds.
def qr_svg(text: str) -> str:
    """An SVG that fills its box. It has no styles, which the page's security policy forbids."""
    rows = _rows(text)
    size = len(rows)
    strokes = []
    for y, row in enumerate(rows):
        strokes.append(f"M0 {y}.5")
        strokes += [f"m{len(gap)} 0h{len(run)}" for gap, run in re.findall("(0+)(1+)", row)]
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {size} {size}" '
        f'shape-rendering="crispEdges"><path fill="#fff" d="M0 0h{size}v{size}H0z"/>'
        f'<path fill="none" stroke="#000" d="{"".join(strokes)}"/></svg>'
    )


def qr_terminal(text: str) -> str:
    """Draws two modules per character with half blocks, black on white in any terminal theme."""
    rows = _rows(text)
    rows.append(rows[0])  # A code's height is odd, so a blank row completes the last pair.
    lines = (
        "".join(HALF_BLOCKS[top + bottom] for top, bottom in zip(upper, lower, strict=True))
        for upper, lower in zip(rows[::2], rows[1::2], strict=True)
    )
    return "\n".join(BLACK_ON_WHITE + line + RESET for line in lines)


def _rows(text: str) -> list[str]:
    """The code's modules with their quiet zone, "1" for dark."""
    code = qrcode.QRCode(border=QUIET_ZONE_MODULES)
    code.add_data(text)
    return ["".join("1" if dark else "0" for dark in row) for row in code.get_matrix()]
