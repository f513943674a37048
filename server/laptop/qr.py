"""QR codes for a page and for the terminal."""

import io
from functools import lru_cache

import qrcode
from qrcode.image.svg import SvgPathFillImage

# Colours 16 and 231 are black and white whatever the terminal's theme; 0 and 15 are not.
# The first escape sequence is a fallback for a console that knows only 16 colours.
BLACK_ON_WHITE = "\x1b[30;107m\x1b[38;5;16;48;5;231m"
RESET = "\x1b[0m"


@lru_cache(maxsize=64)  # Drawing a code blocks every table for some milliseconds.
def qr_svg(text: str) -> str:
    """An SVG that scales to its box. It has no styles, which the page's security policy forbids."""
    return qrcode.make(text, image_factory=SvgPathFillImage).to_string(encoding="unicode")


def qr_terminal(text: str) -> str:
    """Draws two modules per character with half blocks, black on white in any terminal theme."""
    code, drawing = qrcode.QRCode(), io.StringIO()
    code.add_data(text)
    # The library's own colours need a console with 256 of them, so we add ours.
    code.print_ascii(drawing)
    return "\n".join(BLACK_ON_WHITE + line + RESET for line in drawing.getvalue().splitlines())
