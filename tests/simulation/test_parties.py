"""Small runs of what the benchmarks `simulation`, `kills` and `fuzz` run for long."""

from dataclasses import replace

import pytest

from kems.engine.games import GAMES
from kems.engine.kems import eyes_up, swaps
from kems.engine.kems.actions import Take
from kems.engine.party.results import lines_of
from kems.server.tables import recording
from kems.server.tables.asks import Asks
from kems.server.tables.table import Table
from tests.kit.fuzz import send_junk
from tests.kit.kills import kill_repeatedly
from tests.kit.simulation.party import MISHAPS, PLAYED, simulate
from tests.kit.simulation.promises import Broken

KEMS, KEMPS, CODENAMES = 2, 3, 1
"""The seed of a party for each. At that party of Kems, a guest goes home in mid-match."""
EYES_UP = 7


@pytest.mark.parametrize("seed", range(4, 25))
def test_a_whole_party_keeps_every_promise(seed):
    assert simulate(seed)["saved steps"]


@pytest.mark.parametrize(
    ("seed", "game"), [(KEMS, "kems"), (KEMPS, "kemps"), (CODENAMES, "codenames")]
)
def test_a_party_of_each_game_ends_with_a_result_that_the_judge_agrees_with(seed, game):
    assert simulate(seed)[f"{game} in the ledger"] == 1


@pytest.mark.parametrize("mishap", dict.fromkeys(MISHAPS))
def test_a_party_keeps_every_promise_through_one_mishap_again_and_again(mishap):
    assert simulate(KEMPS, [mishap])[f"mishap: {mishap}"]


def test_a_party_plays_with_eyes_up_while_its_screens_fall_asleep():
    assert simulate(EYES_UP, ["sleep", "drop"])["cards taken with eyes up"]


def test_a_seed_replays_its_party():
    assert simulate(7) == simulate(7) != simulate(8)


def forget_to_save(patch):
    commit = Table.commit

    def careless(self, step, must_save=False):
        with patch.context() as disk:
            if step.events:
                disk.setattr(self, "save", lambda: None)
            commit(self, step, must_save)

    patch.setattr(Table, "commit", careless)


def show_everyone_one_hand(patch):
    kems = GAMES["kems"]
    patch.setitem(GAMES, "kems", replace(kems, view=lambda state, who: kems.view(state, who or 1)))


def judge_touches_as_they_arrive(patch):
    as_written = GAMES["kems"].apply

    def apply(state, actor, action, moment):
        late = replace(moment, at_ms=max(moment.at_ms, moment.arrived_ms))
        return as_written(state, actor, action, late)

    patch.setattr(GAMES["kems"], "apply", apply)


def give_a_leaver_no_result(patch):
    def of_those_still_here(result, party):
        return lines_of(result, replace(party, departed=()))

    patch.setattr(recording, "lines_of", of_those_still_here)


def forget_the_last_ask(patch):
    patch.setattr(Asks, "last_id", lambda *_: 0)


def let_a_hand_keep_five_cards(patch):
    patch.setattr(swaps, "HAND_SIZE", 5)


@pytest.mark.parametrize(
    ("plant", "mishaps", "promise"),
    [
        (give_a_leaver_no_result, MISHAPS, "the judge's ledger"),
        (forget_to_save, ["kill"], "nothing told is lost"),
        (show_everyone_one_hand, MISHAPS, "secret"),
        (let_a_hand_keep_five_cards, MISHAPS, "no card is lost"),
        (
            judge_touches_as_they_arrive,
            MISHAPS,
            "at its touch|a right call voids|a false start wins",
        ),
        (forget_the_last_ask, ["duplicate"], "applied once"),
    ],
)
def test_a_planted_fault_is_caught(plant, mishaps, promise, monkeypatch):
    plant(monkeypatch)
    with pytest.raises(Broken, match=promise):
        simulate(KEMS, mishaps)
        simulate(KEMPS, mishaps)


def let_any_screen_take_over(patch):
    patch.setattr(Table, "_settle_on_a_screen", lambda _: False)


def let_a_corner_take_whatever_lies_there(patch):
    def whatever_lies_there(state, seat, action, moment):
        placement = state.layout.slots and state.layout.slots[action.slot]
        later = replace(moment, at_ms=max(moment.at_ms, placement.reveal_ms if placement else 0))
        return swaps.take(state, seat, Take(placement.id if placement else -1, action.give), later)

    patch.setattr(eyes_up, "reach", whatever_lies_there)


@pytest.mark.parametrize(
    ("plant", "promise"),
    [
        (let_any_screen_take_over, "no other table screen takes over"),
        (let_a_corner_take_whatever_lies_there, "had drawn"),
    ],
)
def test_a_planted_fault_in_eyes_up_is_caught(plant, promise, monkeypatch):
    plant(monkeypatch)
    with pytest.raises(Broken, match=promise):
        simulate(EYES_UP, ["sleep", "drop"])


@pytest.mark.parametrize("game", PLAYED)
def test_a_killed_server_loses_nothing_that_it_acknowledged(game):
    assert kill_repeatedly(game, 2)["kills"] == 2


def test_junk_is_refused_with_no_traceback_and_no_change():
    refusals = send_junk(1_500)
    assert refusals["malformed"] and refusals["not_allowed"] and refusals["not_now"]
