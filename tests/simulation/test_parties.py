"""Small runs of the scripts in scripts/reliability/."""

import asyncio
from collections import Counter
from dataclasses import replace

import pytest

from kems.engine.games import GAMES
from kems.engine.kems import calls, swaps
from kems.server.table import asks
from kems.server.table.table import Table
from scripts.reliability.fuzz import fuzz
from scripts.reliability.kills import kill_repeatedly
from scripts.reliability.promises import Broken
from scripts.reliability.simulate import simulate


def test_whole_parties_keep_every_promise():
    seen = sum(map(simulate, range(1, 21)), Counter())
    assert all(seen[f"{game} played to a winner"] for game in GAMES)
    assert seen["restarts"] and seen["calls"] > seen["right calls"] > 0


def test_a_seed_replays_its_party():
    assert simulate(7) == simulate(7) != simulate(8)


def forget_to_save(patch):
    commit = Table._commit

    def careless(self, step, must_save=False):
        with patch.context() as disk:
            if step.events:
                disk.setattr(self, "_save", lambda: None)
            commit(self, step, must_save)

    patch.setattr(Table, "_commit", careless)


def show_everyone_one_hand(patch):
    kems = GAMES["kems"]
    patch.setitem(GAMES, "kems", replace(kems, view=lambda state, who: kems.view(state, who or 1)))


FAULTS = {
    "nothing told is lost": forget_to_save,
    "secret": show_everyone_one_hand,
    "no card is lost": lambda patch: patch.setattr(swaps, "HAND_SIZE", 5),
    "scores equal the calls": lambda patch: patch.setitem(calls.STAKES, "counter", 2),
    "applied once": lambda patch: patch.setattr(asks, "last_id", lambda *_: 0),
}


@pytest.mark.parametrize("promise", FAULTS)
def test_a_planted_fault_is_caught(promise, monkeypatch):
    FAULTS[promise](monkeypatch)
    with pytest.raises(Broken, match=promise):
        for seed in range(1, 100):
            simulate(seed)


@pytest.mark.parametrize("game", GAMES)
def test_a_killed_server_loses_nothing_that_it_acknowledged(game):
    assert asyncio.run(kill_repeatedly(game, 2))["kills"] == 2


def test_junk_is_refused_with_no_traceback_and_no_change():
    refusals = asyncio.run(fuzz(1_500))
    assert refusals["malformed"] and refusals["not_allowed"] and refusals["not_now"]
