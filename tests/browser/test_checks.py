"""The checks that the other tests lean on can fail."""

from tests.browser.checks import axe_findings, layout_findings
from tests.kit.browser.chromium import HOST_NAME
from tests.kit.browser.driver import BrowserDriver

SPOIL = """() => {
    const [join, other] = document.querySelectorAll("button");
    for (const button of [join, other]) {
        button.style.cssText = "position:fixed;top:0;left:0;width:30px;min-width:0;padding:0";
    }
    other.textContent = "";
    document.querySelector("input").style.cssText = "min-width:200vw;height:200vh";
}"""


def test_a_spoilt_page_fails_the_layout_check_and_axe(party):
    page = party.visitor()
    page.get_by_test_id("join").wait_for()
    assert layout_findings(page) + axe_findings(page) == []

    page.evaluate(SPOIL)
    found = "\n".join(layout_findings(page, may_scroll=False) + axe_findings(page))
    for fault in ("is only 30", "overlaps", "is cut off", "scrolls", "button-name"):
        assert fault in found


def test_an_error_a_forbidden_script_and_another_host_are_all_noticed(browser, tmp_path):
    with BrowserDriver(browser, tmp_path) as party:
        page = party.visitor()
        with page.expect_event("pageerror"):
            page.evaluate("setTimeout(() => { throw new Error('planted'); })")
        with page.expect_event("pageerror"):
            page.evaluate("""() => document.body.append(
                Object.assign(document.createElement("script"), { text: "1" }))""")
        page.route("**/*", lambda route: route.fulfill(body=""))
        page.goto(party.server.join_link.replace(HOST_NAME, "elsewhere.test"))
        troubles = "\n".join(party.troubles())
    for trouble in ("planted", "script-src", "elsewhere.test"):
        assert trouble in troubles
