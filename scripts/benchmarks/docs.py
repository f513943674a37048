"""Puts a section's figures between its markers in docs/fairness.md."""

import os
import platform
from pathlib import Path

from scripts.benchmarks.chart import chart
from scripts.benchmarks.report import Figures, markdown

PAGE = Path(__file__).parents[2] / "docs" / "fairness.md"
CHART = PAGE.with_name("fairness.svg")


def hardware() -> str:
    cpu_info = Path("/proc/cpuinfo")
    lines = cpu_info.read_text().splitlines() if cpu_info.exists() else []
    models = [line.partition(":")[2].strip() for line in lines if line.startswith("model name")]
    model = models[0] if models else platform.processor() or platform.machine()
    system = f"{platform.system()}, Python {platform.python_version()}"
    return f"{os.cpu_count()} cores of {model}, {system}"


def write(section: str, figures: Figures, source: str) -> None:
    opening, closing = f"<!-- bench {section} -->", "<!-- end -->"
    before, found, rest = PAGE.read_text("utf-8").partition(opening)
    _, ended, after = rest.partition(closing)
    if not (found and ended):
        raise SystemExit(f"{PAGE} has no place marked {opening} ... {closing}")
    blocks = [opening, *map(markdown, figures.tables), source, closing]
    PAGE.write_text(before + "\n\n".join(blocks) + after, "utf-8")
    if figures.curves:
        CHART.write_text(chart(figures.curves), "utf-8")
