import pytest

from kems.engine.party import roster
from kems.engine.party.roster import MOST_PEOPLE, Party

EMPTY = Party("kems")


@pytest.mark.parametrize("twin", ["ola", "Ola ", " OLA", "O\u200bla", "\uff2fla", "Ola\u3164"])
def test_a_name_that_looks_like_another_is_taken(twin):
    assert roster.join(roster.join(EMPTY, "Ola"), twin) == "name_taken"


@pytest.mark.parametrize("name", ["Åse Bø", "<b>Bo</b>", "مريم", "👩‍👩‍👧‍👦" * 6, "👍🏽" * 20])
def test_a_name_is_kept_as_typed(name):
    assert roster.join(EMPTY, name).players[0].name == name


def test_stray_spaces_and_control_characters_go():
    assert roster.join(EMPTY, " A\u030ase \x00 \tBø \x07").players[0].name == "Åse Bø"


@pytest.mark.parametrize("name", ["", "  ", "\u200b", "\u3164", "\x00"])
def test_a_name_that_shows_nothing_is_refused(name):
    assert roster.join(EMPTY, name) == "name_empty"


@pytest.mark.parametrize("name", ["a" * 200, "^" * 21, "a\u200d" * 21, "a" + "\u0301" * 200])
def test_a_long_name_is_refused(name):
    assert roster.join(EMPTY, name) == "name_too_long"


def test_a_party_fills_up_and_never_uses_an_id_twice():
    party = EMPTY
    for number in range(MOST_PEOPLE):
        party = roster.join(party, f"Guest {number}")
    assert len({player.face for player in party.players[: roster.FACES]}) == roster.FACES
    assert roster.join(party, "Late") == roster.add_bot(party) == "table_full"
    party = roster.join(roster.remove(party, MOST_PEOPLE), "Late")
    assert party.players[-1].id == MOST_PEOPLE + 1
