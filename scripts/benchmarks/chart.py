"""Share right against gap, as an SVG with one panel for each profile."""

from math import log

from tests.kit.races.race import OURS

PANEL_WIDTH, PANEL_HEIGHT, PANEL_GAP = 190, 190, 28
LEFT, TOP, BOTTOM = 52, 66, 52
# Told apart by dash as well as by colour, in the order of the judges.
STYLES = (("#0b6e4f", "none"), ("#b3261e", "2 3"), ("#a86400", "7 4"), ("#2957c4", "9 3 2 3"))
LEGEND_LETTER_WIDTH = 6.4

Curves = dict[str, dict[int, float]]


def chart(profiles: dict[str, Curves]) -> str:
    width = LEFT + len(profiles) * (PANEL_WIDTH + PANEL_GAP)
    height = TOP + PANEL_HEIGHT + BOTTOM
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" role="img" '
        'font-family="sans-serif" font-size="12" fill="#222">',
        "<title>Share of races given to the first finger, against the gap between fingers</title>",
        f'<rect width="{width}" height="{height}" fill="#fff"/>',
        _text(width / 2, height - 12, "gap between the two fingers, ms (simulated)"),
        *(_text(LEFT - 8, _y(share) + 4, f"{share}%", "end") for share in range(0, 101, 25)),
    ]
    x = float(LEFT)
    for number, judge in enumerate(next(iter(profiles.values()))):
        parts += [_line([(x, 20), (x + 30, 20)], number, judge), _text(x + 36, 24, judge, "start")]
        x += 62 + LEGEND_LETTER_WIDTH * len(judge)
    for number, (profile, curves) in enumerate(profiles.items()):
        parts += _panel(LEFT + number * (PANEL_WIDTH + PANEL_GAP), profile, curves)
    return "\n".join([*parts, "</svg>", ""])


def _panel(left: int, profile: str, curves: Curves) -> list[str]:
    gaps_ms = sorted(curves[OURS])
    span = log(gaps_ms[-1] / gaps_ms[0])
    x = {gap_ms: left + PANEL_WIDTH * log(gap_ms / gaps_ms[0]) / span for gap_ms in gaps_ms}
    return [
        _text(left + PANEL_WIDTH / 2, TOP - 12, f"{profile} links"),
        *(
            f'<path d="M{left} {_y(share):.1f}h{PANEL_WIDTH}" stroke="#ddd"/>'
            for share in range(0, 101, 25)
        ),
        *(_text(x[gap_ms], TOP + PANEL_HEIGHT + 17, str(gap_ms)) for gap_ms in gaps_ms),
        *(
            _line([(x[gap_ms], _y(shares[gap_ms])) for gap_ms in gaps_ms], number, judge)
            for number, (judge, shares) in enumerate(curves.items())
        ),
    ]


def _y(share: float) -> float:
    return TOP + PANEL_HEIGHT * (1 - share / 100)


def _line(points: list[tuple[float, float]], number: int, judge: str) -> str:
    colour, dashes = STYLES[number]
    return (
        f'<polyline points="{" ".join(f"{x:.1f},{y:.1f}" for x, y in points)}" fill="none" '
        f'stroke="{colour}" stroke-width="{4 if judge == OURS else 1.8}" '
        f'stroke-dasharray="{dashes}" stroke-linejoin="round"/>'
    )


def _text(x: float, y: float, words: str, anchor: str = "middle") -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}">{words}</text>'
