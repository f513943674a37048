"""The host's own words, from the clipboard or a file to the board."""

from playwright.sync_api import expect

from tests.browser.codenames_game import (
    NAMES,
    Game,
    banner,
    cards,
    check,
    made_up,
    offer_clue,
    press,
)
from tests.browser.player import Glimpses, button, close_sheet
from tests.browser.saved import phone_of
from tests.kit.browser.chromium import SMALL_PHONE, TABLET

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


def test_pasted_words_reach_the_board_without_the_title_or_a_struck_word_and_a_long_one_fits(party):
    own = [LONG_WORD, "New York", "blåbær", "<b>sol</b>", "sun", "pH", "🦦", *made_up(18)]
    game = Game(party, NAMES[:2])
    table = party.table(SMALL_PHONE)
    told = Glimpses(table)
    press(table, "settings")
    table.get_by_test_id("paste-words").fill("My words\n" + ", ".join([*own, "BLÅBÆR", "oops"]))
    press(table, "read-words")
    expect(table.get_by_test_id("own-word")).to_have_text([*own, "oops"])
    expect(table.get_by_test_id("words-read")).to_contain_text("Duplicates dropped: 1")
    table.get_by_role("checkbox", name="oops").click()
    press(table, "use-alone")
    told.wait_for("“My words” is saved")
    close_sheet(table)

    game.start()
    assert sorted(game.words) == sorted(own)
    assert sorted(table.locator(".cn-word").all_inner_texts()) == sorted(own)
    spymaster = phone_of(party, "Anna", size=SMALL_PHONE)
    for screen in (table, spymaster):
        screen.wait_for_function(FITS, arg=screen.get_by_text(LONG_WORD).element_handle())

    # A likely compound warns its giver, who may insist.
    told = Glimpses(spymaster)
    offer_clue(spymaster, "sunflower")
    told.wait_for("a compound of “sun”")
    spymaster.get_by_role("button", name="Give anyway").click()
    expect(banner(table)).to_contain_text("sunflower 1")
    guesser = phone_of(party, "Bjørn", size=SMALL_PHONE)
    cards(guesser).nth(game.words.index(LONG_WORD)).click()
    expect(guesser.get_by_test_id("uncover")).to_contain_text(LONG_WORD)
    check(guesser, [SMALL_PHONE])


def test_a_bad_file_says_why_and_the_ten_thousand_words_from_before_stay(party):
    Game(party, ())
    table = party.table()
    press(table, "settings")
    upload(table, "words.txt", "\r\n".join(made_up(10_000)).encode("utf-16"))
    table.get_by_role("searchbox").fill("tttt")
    table.get_by_role("checkbox", name="tttt").click()
    press(table, "use-mixed")
    kept = table.get_by_role("combobox", name="words (9999)")
    expect(kept).to_be_visible()

    for name, content, cause in [
        ("words.pdf", b"%PDF-1.7", "Use plain text"),
        ("words.txt", b"word\n" * 400_000, "over 1 MB"),
    ]:
        upload(table, name, content)
        expect(table.get_by_role("alert")).to_contain_text(cause)
    upload(table, "words.csv", b"sea;sun")
    press(table, "use-alone")
    expect(table.get_by_role("alert")).to_contain_text("Too few words")

    button(table, "Cancel").click()
    expect(kept.locator("option:checked")).to_have_text("Mixed in")


def test_a_teacher_picks_a_column_mends_the_list_and_gets_all_of_it_on_one_board(party):
    game = Game(party, NAMES[:2])
    table = party.table()
    own_words = table.get_by_test_id("own-word")
    press(table, "settings")
    rows = "norsk;engelsk\r\nBLÅBÆR;blueberry\r\nØRN;eagle\r\nkat;cat\r\n"
    upload(table, "Week 12.csv", rows.encode("cp850"))
    table.get_by_role("combobox", name="saved as").select_option(label="MS-DOS")
    table.get_by_test_id("word-column").first.click()
    expect(own_words).to_have_text(["blueberry", "eagle", "cat"])
    table.get_by_test_id("word-column").last.click()
    table.get_by_role("switch", name="Leave out the title “norsk, engelsk”").click()
    expect(own_words.first).to_have_text("norsk")
    press(table, "skip-title")
    expect(own_words).to_have_text(["BLÅBÆR", "ØRN", "kat"])
    check(table, [SMALL_PHONE, TABLET], may_scroll=True)
    press(table, "use-filled")
    expect(table.get_by_test_id("word-list")).to_contain_text("Week 12 (3)")

    # Words with only spaces between them are added to that list, and replace nothing.
    table.get_by_test_id("paste-words").fill("sol måne hav fjell\nbil båt tog fly")
    press(table, "read-words")
    press(table, "split-at-spaces")
    expect(own_words).to_have_count(8)
    table.get_by_role("combobox", name="Put them in").select_option(label="Week 12")
    press(table, "add-to-list")
    expect(table.get_by_test_id("word-list")).to_contain_text("Week 12 (11)")
    check(table, [SMALL_PHONE, TABLET], may_scroll=True)

    table.get_by_role("button", name="See and change Week 12").click()
    lines = table.get_by_test_id("list-words")
    corrected = lines.input_value().replace("kat", "katt").split()
    lines.fill("\n".join(corrected))
    press(table, "save-list")

    # The editor reads a glossary as the paste box does, and shows what it left out.
    table.get_by_role("button", name="See and change Week 12").click()
    lines.fill(lines.input_value() + "gaupe = lynx\nelg = moose")
    check(table, [SMALL_PHONE, TABLET], may_scroll=True)
    press(table, "save-list")
    expect(own_words).to_have_text(["gaupe", "elg"])
    press(table, "save-list")
    expect(table.get_by_test_id("word-list")).to_contain_text("Week 12 (13)")
    close_sheet(table)
    expect(table.get_by_test_id("chosen")).to_have_text("English words · all of “Week 12”")
    assert set(game.start().words) > {*corrected, "gaupe", "elg"}
