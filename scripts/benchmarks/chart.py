"""The share of races given to the first finger, against the gap between fingers, as an SVG."""

from math import log

WIDTH, HEIGHT = 520, 250
LEFT, RIGHT, TOP, BOTTOM = 50, 370, 36, 200
# The lines are told apart by dash as well as by colour.
STYLES = (("#0b6e4f", "none"), ("#2957c4", "8 4"), ("#b3261e", "2 5"))
TITLE = "How often the first finger gets a new card (simulated phones)"


def chart(curves: dict[str, dict[int, float]]) -> str:
    gaps_ms = sorted(next(iter(curves.values())))
    span = log(gaps_ms[-1] / gaps_ms[0])
    x = {ms: LEFT + (RIGHT - LEFT) * log(ms / gaps_ms[0]) / span for ms in gaps_ms}
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" role="img" '
        f'width="{WIDTH}" font-family="sans-serif" font-size="13" fill="#222">',
        f'<title>{TITLE}</title><rect width="{WIDTH}" height="{HEIGHT}" fill="#fff"/>',
        _text(LEFT, 18, TITLE, "start"),
        _text((LEFT + RIGHT) / 2, HEIGHT - 10, "gap between the two fingers, ms"),
        *(_text(x[ms], BOTTOM + 18, str(ms)) for ms in gaps_ms),
    ]
    for share in range(50, 101, 10):
        parts.append(f'<path d="M{LEFT} {_y(share):.1f}H{RIGHT}" stroke="#ddd"/>')
        parts.append(_text(LEFT - 8, _y(share) + 4, f"{share}%", "end"))
    for number, (name, shares) in enumerate(curves.items()):
        (colour, dashes), y = STYLES[number], TOP + 40 * number
        pen = f'fill="none" stroke="{colour}" stroke-width="3" stroke-dasharray="{dashes}"'
        points = " ".join(f"{x[ms]:.1f},{_y(shares[ms]):.1f}" for ms in gaps_ms)
        parts.append(f'<polyline points="{points}" {pen}/><path d="M{RIGHT + 16} {y}h40" {pen}/>')
        parts.append(_text(RIGHT + 16, y + 18, name, "start"))
    return "\n".join([*parts, "</svg>", ""])


def _y(share: float) -> float:
    """The scale begins at 50%, which is a toss of a coin."""
    return TOP + (BOTTOM - TOP) * (100 - share) / 50


def _text(x: float, y: float, words: str, anchor: str = "middle") -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}">{words}</text>'
