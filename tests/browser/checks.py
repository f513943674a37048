"""What every screen must pass. Each check returns its findings in words: none is a pass."""

from io import BytesIO
from pathlib import Path

import zxingcpp
from PIL import Image

from scripts.workspace import CLIENT
from tests.kit.browser.finger import FINISH_ANIMATIONS

AXE = CLIENT / "node_modules" / "axe-core" / "axe.min.js"
LAYOUT = Path(__file__).with_name("layout.js").read_text("utf-8")
RUN_AXE = """async () => {
    const { violations } = await axe.run({ resultTypes: ["violations"] });
    return violations
        .filter(({ impact }) => impact === "serious" || impact === "critical")
        .flatMap(({ id, nodes }) => nodes.map((n) => `${id}: ${n.html} ${n.failureSummary}`));
}"""


def axe_findings(page):
    # Evaluated and not added as a script, which the page's security policy would refuse.
    if not page.evaluate("'axe' in window"):
        page.evaluate(f"() => {{ {AXE.read_text('utf-8')} }}")
    page.evaluate(FINISH_ANIMATIONS)
    return page.evaluate(RUN_AXE)


def layout_findings(page, *, may_scroll=True):
    """Overflow, controls that overlap or are under 44 px, and scrolling where there may be none."""
    page.evaluate(FINISH_ANIMATIONS)
    return page.evaluate(f"(mayScroll) => {{ {LAYOUT}; return findings(mayScroll); }}", may_scroll)


def scan(page):
    """What a camera pointed at this screen would read."""
    page.wait_for_function("() => [...document.images].every((image) => image.complete)")
    page.evaluate(FINISH_ANIMATIONS)
    return [code.text for code in zxingcpp.read_barcodes(Image.open(BytesIO(page.screenshot())))]
