"""Every page of the table in a full room: nothing is out of sight, and the way to join shows."""

from playwright.sync_api import expect

from kems.engine.kems.timing import SAME_TIME_MS
from tests.browser.inspector import LONGEST, Inspector, label
from tests.browser.player import button, eventually
from tests.browser.saved import save_round
from tests.kit.browser.chromium import wait_for_phase

NAMES = [f"{letter}ilhelmine Wærnsmømø" for letter in "WMABCDEFGHKLN"]
SEATS = 10
HIDDEN_BY = """(covers) => {
    const overlap = (a, b) =>
        Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
        Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    const all = (selector) => [...document.querySelectorAll(selector)];
    const seen = ".slot, .seat .face, .seat .plate, .page-body, .page button, .corner-stock";
    return all(covers).flatMap((cover) => all(seen)
        .filter((each) => overlap(each.getBoundingClientRect(), cover.getBoundingClientRect()))
        .map((each) => `${cover.className} hides ${each.getAttribute("class")}`));
}"""


class TableInspector(Inspector):
    def look(self, screen, table, **options):
        super().look(screen, table, **options)
        expect(table.get_by_test_id("qr")).to_be_in_viewport(ratio=0.99)

    def at_this_size(self, page, must_fit):
        # A moment has the place of the news, so that box stands for any of them.
        covers = ".corner-code .qr, .under-cards, .moment"
        return super().at_this_size(page, must_fit) + page.evaluate(HIDDEN_BY, covers)


def test_every_page_fits_and_shows_the_way_to_join(party):
    inspector, players, watching = TableInspector(LONGEST), NAMES[:SEATS], NAMES[SEATS:]
    ada, bo, cleo, dina = players[:4]
    save_round(party, players, names=players, target=1, pace="relaxed")
    table = party.table(locale=LONGEST)

    def look(screen, **options):
        inspector.look(screen, table, **options)

    look("a pause for everyone")
    party.come(*players[:-2], *watching)
    expect(table.get_by_test_id("take-seat")).to_have_count(2)
    look("a pause for two")
    party.come(*players[-2:])
    party.grip(table, pace="relaxed")
    card = {"placement": party.host.view.game.match.play.slots[1].id}
    asks = [(phone, phone.ask("kems", "take", card)) for phone in map(party.guest, (cleo, dina))]
    for ask in asks:
        party.reply_to(*ask)
    party.does(party.guest(watching[0]), "kems", "guess", seat=SEATS // 2)
    party.does(party.guest(cleo), "kems", "call", call="games")
    look("play", in_play=True)
    for caller in (bo, ada):
        party.pass_time(SAME_TIME_MS + 200)
        party.does(party.guest(caller), "kems", "call", call="games")
    expect(table.get_by_test_id("timeline")).to_be_visible()  # by itself, for a television
    look("the replay")
    table.get_by_test_id("replay").click()
    expect(table.get_by_test_id("shown-hand")).to_have_count(SEATS)
    look("the hands")

    party.catch_up()
    party.does(
        party.host, "kems", "take_back", penalty=party.host.view.game.match.last_wrong_call.id
    )
    table.get_by_test_id("winners").wait_for()
    party.does(party.guest(ada), "kems", "reveal_sign")
    look("the winners")
    table.get_by_test_id("look-back").click()
    button(table, label("kems.replay")).click()
    expect(table.get_by_test_id("timeline")).to_contain_text(label("kems.takenBack"))
    look("looking back")
    table.keyboard.press("Escape")

    party.does(party.host, "kems", "stop")
    wait_for_phase(table, "lobby")
    look("the lobby")
    party.does(party.host, "party", "show_wifi", name="Wilhelmine's guest network", password="x")
    party.does(party.host, "party", "lock", locked=True)
    table.get_by_test_id("seat").first.click()
    look("the lobby, locked")
    table.get_by_test_id("end-evening").click()
    table.get_by_test_id("podium").wait_for()
    look("the podium")

    party.does(party.host, "kems", "start")
    wait_for_phase(table, "signs")
    look("the signs")
    party.does(party.host, "kems", "stop")
    party.does(party.host, "party", "choose_game", game="codenames")
    eventually(lambda: table.get_by_test_id("team-red").count(), 1)
    look("the Codenames lobby")
    party.does(party.host, "party", "choose_game", game="duet")
    eventually(lambda: table.get_by_test_id("side-sun").count(), 1)
    look("the Duet lobby")
    assert not inspector.findings, "\n".join(inspector.findings)
