"""Named word lists that serve every table, and the language of a table's words."""

import pytest

from kems.engine.wordgames.lexicon import cards, easy_cards
from kems.server.words.library import MOST_LISTS
from tests.kit.virtual.driver import VirtualDriver
from tests.kit.virtual.phone import Phone
from tests.kit.virtual.world import World

WEEK = [f"week{letter}" for letter in "abcdefghijklmnopqr"]
MANY = [f"word{a}{b}" for a in "abcdef" for b in "abcde"]


def save(evening, name, words, at=None, **more):
    answer = evening.http("POST", "list", at, json={"name": name, "words": words, **more})
    return answer if isinstance(answer, str) else None


def use(evening, name, how, at=None):
    answer = evening.http("POST", "list/use", at, query_string={"name": name, "use": how})
    return answer if isinstance(answer, str) else None


def lists(evening):
    return {each["name"]: each["count"] for each in evening.http("GET", "lists")}


def second_table(evening):
    evening.does(evening.host, "party", "split")
    return evening.screen(code=evening.tablet_at(1).code, key=evening.host.key, table="flat")


def own(evening, host):
    state = evening.world.tables.by_code[host.code].sitting.states["codenames"]
    return state.settings.own_list, state.settings.own_words, list(state.own_words)


def boards(evening, count):
    evening.does(evening.host, "party", "choose_game", game="codenames")
    for _ in range(count):
        evening.does(evening.host, "codenames", "start")
        yield set(evening.state.board.words)
        evening.does(evening.host, "codenames", "stop")


def test_a_weeks_18_words_are_on_every_board_and_the_other_seven_change(evening):
    assert save(evening, "Week 12", WEEK, use="filled") is None
    fillers = [board - set(WEEK) for board in boards(evening, 4)]
    assert [len(each) for each in fillers] == [7] * 4
    assert len(set().union(*fillers)) == 28 and set().union(*fillers) <= set(cards("en"))


def test_all_of_mine_with_more_than_a_board_deals_only_mine(evening):
    save(evening, "Many", MANY, use="filled")
    first, second = boards(evening, 2)
    assert len(second) == 25 and first | second == set(MANY)


@pytest.mark.parametrize("language", ["nb", "en"])
def test_children_get_boards_of_easy_words(evening, language):
    evening.does(evening.host, "party", "choose_game", game="codenames")
    evening.does(
        evening.host, "codenames", "configure", settings={"language": language, "built_in": "easy"}
    )
    dealt = set().union(*boards(evening, 3))
    assert len(dealt) == 75 and dealt <= set(easy_cards(language))


def test_one_pasted_word_makes_a_list_of_its_own_and_replaces_nothing(evening):
    save(evening, "Many", MANY, use="alone")
    assert save(evening, " many ", ["sun"]) == "list_name_taken"
    assert save(evening, "One", ["sun"], use="alone") == "too_few_words"
    assert lists(evening) == {"Many": 30}
    save(evening, "One", ["sun"], use="mixed")
    evening.restart()
    assert lists(evening) == {"Many": 30, "One": 1}
    assert evening.http("GET", "list", query_string={"name": "Many"}) == MANY


def test_a_correction_a_new_name_and_a_deletion_reach_every_table_that_uses_the_list(evening):
    save(evening, "Many", MANY, use="alone")
    other = second_table(evening)

    save(evening, "Fewer", ["sun", "SUN", " sea "], other, replaces="Many")
    evening.restart()
    assert lists(evening) == {"Fewer": 2}
    assert own(evening, evening.host) == ("Fewer", "filled", ["sun", "sea"])
    assert own(evening, other) == ("Fewer", "filled", ["sun", "sea"])

    evening.http("POST", "list/delete", query_string={"name": "Fewer"})
    evening.restart()
    assert lists(evening) == {}
    assert own(evening, evening.host) == own(evening, other) == ("", "off", [])
    assert use(evening, "Fewer", "mixed") == "no_such_list"


def test_two_screens_that_edit_one_list_keep_each_others_changes(evening):
    before = ["sun", "sea", "sky"]
    save(evening, "Week", before, use="filled")
    save(evening, "Week", ["sun", "sky", "moon"], replaces="Week", was=before)
    save(evening, "Week", ["sun", "sea", "star", "Moon"], replaces="Week", was=before)
    assert own(evening, evening.host) == ("Week", "filled", ["sun", "star", "Moon"])


def test_an_edit_follows_a_list_that_the_other_screen_has_renamed(evening):
    save(evening, "Week", ["sun"])
    save(evening, "Nature", ["sun", "sea"], replaces="Week", was=["sun"])
    save(evening, "Week", ["sun", "sky"], replaces="Week", was=["sun"])
    assert lists(evening) == {"Nature": 3}


def test_a_norwegian_list_on_an_english_laptop_is_checked_as_norwegian(evening):
    def verdict(clue):
        evening.start_codenames()
        assert evening.state.board.language == "en"
        giver, turn = evening.who_may("clue"), evening.state.turn
        code = evening.tries(giver, "codenames", "clue", turn=turn, word=clue, number=1)
        evening.does(evening.host, "codenames", "stop")
        return code

    words = ["hav", "fiskekake", "blåbær"]
    save(evening, "Uke 3", words, use="filled")
    assert verdict("havet") == "visible_word"
    save(evening, "Uke 3", words, replaces="Uke 3", language="en")
    save(evening, "Uke 3", [*words, "sjø"], replaces="Uke 3")
    evening.restart()
    assert verdict("havet") is None


def test_the_leader_chooses_among_the_lists(evening):
    save(evening, "Many", MANY)
    leader = evening.phones[0]
    assert [each.name for each in leader.view.device.controls.lists] == ["Many"]
    evening.does(leader, "party", "use_list", name="Many", use="alone")
    evening.restart()
    assert next(boards(evening, 1)) < set(MANY)


def test_the_library_takes_the_hosts_key_and_refuses_what_is_past_its_limits(evening):
    guest = evening.phones[0]
    assert save(evening, "Mine", ["sun"], guest) == "not_allowed"
    assert evening.http("GET", "lists", guest) == "not_allowed"
    assert save(evening, " ", ["sun"]) == save(evening, "n" * 41, ["sun"]) == "bad_list_name"
    assert save(evening, "Long", ["s" * 33]) == "bad_word"
    assert save(evening, "None", []) == "empty"
    assert evening.http("POST", "list", data=b"{") == use(evening, "a", "always") == "malformed"
    for number in range(MOST_LISTS):
        save(evening, f"List {number}", ["sun"])
    assert save(evening, "One more", ["sun"]) == "too_many_lists"
    assert save(evening, "Renamed", ["sea"], replaces="List 0") is None


def open_page(world, language, key=None):
    page = Phone(world, key=key)
    page.language = language
    page.connect()
    world.run(50)
    return page


def board_language(world):
    return world.table.sitting.states["codenames"].settings.language


def test_a_new_table_takes_the_language_of_the_first_hosts_screen(tmp_path):
    world = World(tmp_path, language=None)
    key = world.tables.host_key
    open_page(world, "nb")
    assert board_language(world) == "en"
    open_page(world, "nb", key)
    open_page(world, "en", key)
    world.stop_server()
    world.start_server()
    assert board_language(world) == "nb"
    world.stop_server()


def test_a_language_that_the_leader_chose_before_any_host_came_stays(tmp_path):
    world = World(tmp_path, language=None)
    leader = open_page(world, "nb")
    leader.ask("party", "join", {"name": "Kari"})
    leader.ask("party", "choose_game", {"game": "codenames"})
    world.run(50)
    leader.ask("codenames", "configure", {"settings": {"language": "nb"}})
    world.run(1_000)
    assert board_language(world) == "nb"
    open_page(world, "en", world.tables.host_key)
    assert board_language(world) == "nb"
    world.stop_server()


def test_the_flag_outranks_the_browser_and_counts_on_later_runs_too(tmp_path):
    world = World(tmp_path, language="en")
    open_page(world, "nb", world.tables.host_key)
    assert board_language(world) == "en"
    for language, fresh in (("nb", False), ("en", True)):
        world.stop_server()
        world.language = language
        world.start_server(fresh)
        assert board_language(world) == language
    world.stop_server()


def test_a_restart_with_the_same_flag_keeps_the_language_chosen_in_the_lobby(tmp_path):
    evening = VirtualDriver(tmp_path, people=0)
    evening.does(evening.host, "party", "choose_game", game="codenames")
    evening.does(evening.host, "codenames", "configure", settings={"language": "nb"})
    evening.restart()
    assert board_language(evening.world) == "nb"
    evening.world.stop_server()
