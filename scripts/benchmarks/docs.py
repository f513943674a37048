"""Puts a section's figures between its markers in the docs."""

import os
import platform
from collections.abc import Iterable
from pathlib import Path

from scripts.benchmarks.chart import chart
from scripts.benchmarks.report import Figures, markdown

DOCS = Path(__file__).parents[2] / "docs"
CHART = DOCS / "pictures" / "fairness.svg"


def hardware() -> str:
    cpu_info = Path("/proc/cpuinfo")
    lines = cpu_info.read_text().splitlines() if cpu_info.exists() else []
    models = [line.partition(":")[2].strip() for line in lines if line.startswith("model name")]
    model = models[0] if models else platform.processor() or platform.machine()
    return f"{os.cpu_count()} cores of {model}, Python {platform.python_version()}"


def write(section: str, figures: Figures, source: str) -> None:
    _fill(DOCS.rglob("*.md"), section, [*map(markdown, figures.tables), source])
    if figures.curves:
        CHART.write_text(chart(figures.curves), "utf-8")


def _fill(pages: Iterable[Path], section: str, blocks: list[str]) -> None:
    opening, closing = f"<!-- bench {section} -->", "<!-- end -->"
    page = next((each for each in pages if opening in each.read_text("utf-8")), None)
    if page is None:
        raise SystemExit(f"No page has a place marked {opening} ... {closing}")
    before, _, rest = page.read_text("utf-8").partition(opening)
    after = rest[rest.index(closing) + len(closing) :]
    page.write_text(before + "\n\n".join([opening, *blocks, closing]) + after, "utf-8")
