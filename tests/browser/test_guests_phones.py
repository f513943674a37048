"""Phones as guests bring them: playing music, translating, darkened, or too old."""

from io import BytesIO
from itertools import combinations
from math import dist

from PIL import Image, ImageStat
from playwright.sync_api import expect

from tests.browser.codenames_game import NAMES, Game, roles
from tests.browser.player import eventually, open_menu
from tests.browser.saved import phone_of
from tests.kit.browser.finger import FINISH_ANIMATIONS

LIKE_SAFARI = "navigator.audioSession = { type: 'auto' }"
LIKE_SAFARI_14 = "CSS.supports = () => false"
VIDEO = """(video) => ({
    playing: !video.paused, muted: video.muted, loop: video.loop,
    large: video.offsetWidth * video.offsetHeight > innerWidth * innerHeight / 5,
})"""


def test_the_video_that_keeps_the_screen_on_leaves_the_music_alone_and_can_be_switched_off(party):
    party.animates = True
    android, iphone = party.phone("Ada"), party.phone("Bo", script=LIKE_SAFARI)
    video = android.locator("video")
    video.evaluate("(video) => video.addEventListener('seeked', () => { video.rewound = true; })")
    eventually(lambda: video.evaluate("(video) => video.rewound"))
    assert video.evaluate(VIDEO) == {"playing": True, "muted": True, "loop": False, "large": True}
    assert iphone.locator("video").evaluate(VIDEO)["muted"] is False
    assert iphone.evaluate("navigator.audioSession.type") == "ambient"

    open_menu(android)
    android.get_by_role("switch", name="Keep the screen on").tap()
    eventually(lambda: not video.evaluate(VIDEO)["playing"])
    android.reload()
    open_menu(android)
    expect(android.get_by_role("switch", name="Keep the screen on")).not_to_be_checked()
    expect(video).to_have_count(0)


def test_a_browser_that_is_too_old_says_so(party):
    lacking = party.visitor(script=LIKE_SAFARI_14)
    unparsed = party.visitor(java_script_enabled=False)
    for page in (lacking, unparsed):
        expect(page.get_by_text("the browser is too old")).to_be_visible()
        expect(page.get_by_text("Safari 15")).to_be_visible()
        expect(page.get_by_text("with an HDMI cable")).to_be_visible()


def test_a_browser_that_forces_dark_colours_leaves_suits_roles_and_buttons_readable(party):
    party.come(*NAMES[:2])
    phone = phone_of(party, "Anna")
    # Forced on a phone that prefers light, which is the kind that no page can opt out of.
    phone.context.new_cdp_session(phone).send(
        "Emulation.setAutoDarkModeOverride", {"enabled": True}
    )

    def colours(part):
        """Its ground, and the commonest colour that stands out from that."""
        phone.evaluate(FINISH_ANIMATIONS)
        picture = Image.open(BytesIO(part.first.screenshot())).convert("RGB")
        ground, commonest = ImageStat.Stat(picture).median, sorted(picture.getcolors(2**24))[::-1]
        return ground, next(colour for _, colour in commonest if dist(colour, ground) > 100)

    black, red = (colours(phone.locator(f".intro .card[data-suit={suit}]")) for suit in "SH")
    assert dist(*black) > 200 and dist(*red) > 200 and dist(black[1], red[1]) > 100

    game = Game(party, ())
    phone.get_by_test_id("team-red").wait_for(state="attached")
    expect(phone.get_by_test_id("start")).to_be_enabled()
    assert dist(*colours(phone.get_by_test_id("start"))) > 250
    game.start()
    key = roles(phone)
    grounds = [colours(phone.locator(f".cn-card[data-role={role}]"))[0] for role in set(key)]
    assert len(grounds) == 4 and min(dist(*pair) for pair in combinations(grounds, 2)) > 90


def test_where_the_computer_cannot_be_kept_awake_the_host_alone_is_told(party, monkeypatch):
    monkeypatch.setenv("WAKEPY_FORCE_FAILURE", "1")
    party.come("Ada")
    table = party.table()
    expect(table.get_by_test_id("may-sleep")).to_contain_text("may fall asleep")
    eventually(lambda: "cannot keep this computer awake" in party.server.output)
    party.catch_up()
    assert not party.guest("Ada").view.device.controls.may_sleep
