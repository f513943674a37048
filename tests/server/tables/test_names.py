"""Names: which are taken, whose they are, and what the host can decide about them."""

import pytest

from kems.engine.party.group import FACES
from kems.engine.party.roster import MOST_PEOPLE


def names(screen):
    return [player.name for player in screen.view.party.players]


def joins(evening, name, phone=None):
    """The code that it is refused with."""
    return evening.tries(phone or evening.screen(), "party", "join", name=name)


def test_a_name_that_looks_like_another_is_taken(evening):
    evening.join("Ola")
    twins = ["ola", "Ola ", " OLA", "O\u200bla", "\uff2fla", "Ola\u3164", "Ol\u034fa", "\u041ela"]
    twins += ["Ola\u180b", "Ola\U000e0100", "Ola\u17b4"]
    assert {joins(evening, twin) for twin in twins} == {"name_taken"}


def test_a_name_is_kept_as_typed_less_stray_spaces_and_control_characters(evening):
    typed = ["Åse Bø", "<b>Bo</b>", "مريم", "Оля", "👩‍👩‍👧‍👦" * 6, "👍🏽" * 20]
    for name in (*typed, " A\u030ase \x00 \tLi \x07"):
        evening.join(name)
    assert names(evening.host)[4:] == [*typed, "Åse Li"]


def test_a_name_that_shows_nothing_or_is_too_long_is_refused(evening):
    blank = ["", "  ", "\u200b", "\u3164", "\x00", "\u034f", "\u0301", "\u180b\ufe0f"]
    long = ["a" * 200, "^" * 21, "a\u200d" * 21, "a" + "\u0301" * 200]
    assert {joins(evening, name) for name in blank} == {"name_empty"}
    assert {joins(evening, name) for name in long} == {"name_too_long"}


def test_a_table_takes_thirty_people_however_many_bots_it_has(evening):
    for _ in range(3):
        evening.does(evening.host, "party", "add_bots")
    evening.does(evening.host, "party", "choose_game", game="codenames")
    for number in range(MOST_PEOPLE - 4):
        evening.join(f"Guest {number}")
    assert len({player.face for player in evening.host.view.party.players[:FACES]}) == FACES
    assert joins(evening, "Late") == "table_full"


def test_a_name_that_the_host_has_changed_stays_changed(evening):
    bo = evening.phones[1]
    evening.does(evening.host, "party", "rename", player=2, name="Bob")
    evening.restart()
    assert evening.tries(bo, "party", "rename", player=2, name="Bo") == "name_is_fixed"
    evening.leave(bo)
    assert (bo.view.device.known_as, joins(evening, "Bo", bo)) == ("Bob", "needs_approval")
    evening.does(bo, "party", "join", name="Bob")
    assert names(evening.host) == ["Ada", "Cato", "Dina", "Bob"]


def test_the_host_is_reminded_of_it_and_a_yes_to_another_name_frees_nothing(evening):
    bo = evening.phones[1]
    evening.does(evening.host, "party", "rename", player=2, name="Bob")
    evening.leave(bo)
    joins(evening, "Eli", bo)
    assert evening.host.view.device.to_approve[0].was_named == "Bob"
    evening.answer()
    assert evening.tries(bo, "party", "rename", player=5, name="Rude") == "name_is_fixed"


def test_with_approve_names_a_name_shows_only_on_the_hosts_list_until_the_yes(evening):
    ada, watcher, eli = evening.phones[0], evening.screen(), evening.screen()
    evening.does(evening.host, "party", "change_group", name_rule="approve")
    assert joins(evening, "Rude", eli) == "needs_approval"
    assert evening.answer(by=ada) == "not_allowed"
    assert evening.host.view.device.to_approve[0].name == "Rude"
    evening.answer(approve=False)
    assert eli.view.device.turned_down
    assert evening.tries(ada, "party", "rename", player=1, name="Rude") == "needs_approval"
    evening.answer(approve=False)
    assert "Rude" not in repr([screen.views for screen in (watcher, *evening.phones)])

    joins(evening, "Eli", eli)
    evening.answer()
    evening.tries(ada, "party", "rename", player=1, name="Adele")
    evening.answer()
    assert names(watcher) == ["Adele", "Bo", "Cato", "Dina", "Eli"]


def test_the_host_gives_all_who_wait_a_made_up_name_which_they_cannot_change(evening):
    evening.does(evening.host, "party", "change_group", name_rule="approve")
    pupils = [evening.screen() for _ in range(3)]
    for pupil in pupils:
        joins(evening, "Rude", pupil)
    waiting = [request.id for request in evening.host.view.device.to_approve]
    evening.does(evening.host, "party", "approve_all", requests=waiting, made_up=True)
    given = names(evening.host)[4:]
    assert len(set(given)) == 3 and all(len(name.split()) == 2 for name in given)
    assert evening.tries(pupils[0], "party", "rename", player=5, name="Rude") == "name_is_fixed"


def test_with_made_up_names_nobody_new_chooses_one_and_a_known_phone_keeps_its_own(evening):
    bo = evening.phones[1]
    evening.does(evening.host, "party", "change_group", name_rule="made_up")
    evening.join("Rude")
    evening.leave(bo)
    evening.does(bo, "party", "join", name="Bo")
    assert "Rude" not in repr(evening.host.views) and names(evening.host)[-1] == "Bo"


@pytest.mark.parametrize("has_finished", [True, False])
def test_another_browser_needs_the_hosts_yes_for_the_name_of_someone_who_has_played(
    evening, has_finished
):
    ada, _, cato, _ = evening.phones
    evening.finish_kems(loser=ada) if has_finished else evening.play_kems()
    evening.leave(cato)
    other = evening.screen()
    assert joins(evening, "cato", other) == "needs_approval"
    assert evening.answer(by=ada) == "not_allowed" and other.view.device.player is None
    evening.answer()
    assert other.view.device.player == 3
    assert evening.standings()["Cato"] == ((1, 1) if has_finished else (0, 0))


def test_a_rename_never_takes_the_name_or_the_wins_of_someone_who_left(evening):
    ada, _, cato, _ = evening.phones
    evening.finish_kems(loser=ada)
    evening.leave(cato)
    for asker in (ada, evening.host):
        assert evening.tries(asker, "party", "rename", player=1, name="Cato") == "name_taken"
    assert evening.standings() == {"Ada": (1, 0), "Bo": (1, 0), "Cato": (1, 1), "Dina": (1, 1)}


def test_a_name_is_one_persons_at_all_of_the_evenings_tables(evening):
    evening.does(evening.host, "party", "split")
    assert joins(evening, "Ada") == "name_taken"
