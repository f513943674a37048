"""The host's own words, from the clipboard or a file to the board."""

from playwright.sync_api import expect

from tests.browser.codenames_game import NAMES, Game, banner, made_up, news, press
from tests.kit.live.browser import SMALL_PHONE

LONG_WORD = "menneskerettighetsdomstol"
FITS = """(word) => {
    const range = new Range();
    range.selectNodeContents(word);
    const ink = range.getBoundingClientRect();
    const card = word.closest("[data-testid=word-card]").getBoundingClientRect();
    return ink.left >= card.left && ink.right <= card.right
        && ink.top >= card.top && ink.bottom <= card.bottom
        && parseFloat(getComputedStyle(word).fontSize) >= 9;
}"""


def upload(table, name, content):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    table.get_by_test_id("upload-words").set_input_files(file)


def test_pasted_words_reach_the_board_without_the_struck_title_and_a_long_one_fits(party):
    own = [LONG_WORD, "New York", "blåbær", "<b>sol</b>", "sun", *made_up(20)]
    game = Game(party, NAMES[:2], size=SMALL_PHONE)
    table = game.table
    game.open_settings()
    table.get_by_test_id("paste-words").fill("My words\n" + ", ".join([*own, "BLÅBÆR"]))
    press(table, "read-words")
    expect(table.get_by_test_id("own-word")).to_have_text(["My words", *own])
    expect(table.get_by_test_id("words-read")).to_contain_text("Duplicates dropped: 1")
    table.get_by_role("checkbox", name="My words").click()
    press(table, "use-alone")
    expect(news(table)).to_contain_text("25 saved")
    game.close_settings()

    game.start()
    assert sorted(game.words) == sorted(own)
    for screen in game.screens:
        screen.wait_for_function(FITS, arg=screen.get_by_text(LONG_WORD).element_handle())

    # A likely compound warns its giver, who may insist.
    spymaster = game.spymasters["red"]
    game.offer_clue("red", "sunflower")
    expect(news(spymaster)).to_contain_text("a compound of SUN")
    spymaster.get_by_role("button", name="Give anyway").click()
    expect(banner(table)).to_contain_text("sunflower 1")


def test_a_bad_file_says_why_and_the_ten_thousand_words_from_before_stay(party):
    game = Game(party, ())
    table = game.table
    game.open_settings()
    upload(table, "words.txt", "\r\n".join(made_up(10_000)).encode("utf-16"))
    table.get_by_role("searchbox").fill("tttt")
    table.get_by_role("checkbox", name="tttt").click()
    press(table, "use-mixed")
    kept = table.get_by_role("group", name="9999 saved")
    expect(kept).to_be_visible()

    for name, content, cause in [
        ("words.pdf", b"%PDF-1.7", "Use a .txt, .csv or .xlsx file"),
        ("words.txt", b"word\n" * 400_000, "over 1 MB"),
        ("words.txt", "\n".join([*made_up(10_000), "more"]).encode(), "more than 10,000"),
        ("words.csv", b"\n\n", "no words"),
    ]:
        upload(table, name, content)
        expect(table.get_by_role("alert")).to_contain_text(cause)
    upload(table, "words.csv", b"sea;sun")
    press(table, "use-alone")
    expect(table.get_by_role("alert")).to_contain_text("Too few words")

    table.reload()
    game.open_settings()
    expect(kept.get_by_role("button", name="Mixed in")).to_have_attribute("aria-pressed", "true")
