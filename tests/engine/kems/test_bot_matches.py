"""Whole matches, played by bots and by modelled people."""

from dataclasses import replace
from random import Random

import pytest

from kems.engine.kems.bots.levels import SKILLS
from kems.engine.kems.game import KEMS
from kems.engine.kems.state import Settings
from tests.engine.kems.unseen import reshuffled
from tests.kit.person import NEWCOMER, STEADY
from tests.kit.virtual.match import play_match
from tests.kit.virtual.tally import tally_match

NORMAL = SKILLS["normal"]


class Blindfold:
    """Stands for a bot, with a twin that gets its views from a reshuffled table."""

    def __init__(self, player, level):
        self.bot, self.twin = KEMS.bots.make(level, str(player)), KEMS.bots.make(level, str(player))
        self.player, self.rng, self.state, self.choices = player, Random(player), None, 0

    def see(self, view, events, now_ms):
        self.bot.see(view, events, now_ms)
        other = reshuffled(self.state, view.own.seat, self.rng)
        self.twin.see(KEMS.view(other, self.player), events, now_ms)

    def wake_ms(self):
        assert self.bot.wake_ms() == self.twin.wake_ms()
        return self.bot.wake_ms()

    def act(self, now_ms):
        action = self.bot.act(now_ms)
        assert action == self.twin.act(now_ms)
        self.choices += action is not None
        return action


@pytest.mark.parametrize("level", SKILLS)
def test_its_choices_do_not_change_when_what_it_cannot_see_is_reshuffled(level):
    bots = [Blindfold(player, level) for player in range(4)]
    for played in play_match(bots, "unseen", Settings(), bots=range(4)):
        for bot in bots:
            bot.state = played.step.state
    assert all(bot.choices > 20 for bot in bots)


@pytest.mark.parametrize("count", [4, 6, 8, 10])
def test_a_table_of_mixed_bots_plays_a_match_to_its_end(count):
    tally = tally_match([[*SKILLS.values()][n % 3] for n in range(count)], "whole", Settings())
    assert sum(tally[f"team {team}"] for team in range(count // 2)) == 1


def test_the_benchmark_counts_blank_rounds_when_nobody_signs():
    never = (10**9, 10**9)
    mute = replace(NORMAL, pace=replace(NORMAL.pace, sign_ms=never, accuse_ms=never))
    tally = tally_match([mute] * 4, "mute", Settings(), most_rounds=2)
    assert (tally["rounds"], tally["blank"]) == (2, 2)


def test_a_newcomer_meets_a_race_with_the_bots_in_many_rounds():
    tally = tally_match([NEWCOMER, NORMAL, NORMAL, NORMAL], "races", Settings(target=None), 30)
    assert tally["raced"] >= 12


@pytest.mark.parametrize("pace", ["relaxed", "normal", "quick"])
def test_people_who_never_pass_finish_a_match_that_is_mostly_live_play(pace):
    tally = tally_match([STEADY] * 4, "people", Settings(pace=pace))
    assert tally["team 0"] + tally["team 1"] == 1
    assert tally["live ms"] >= 0.75 * tally["round ms"]
