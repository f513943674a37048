"""What one bot does in one position."""

from dataclasses import replace
from itertools import pairwise

import pytest

from kems.engine.game import Pause, Refusal
from kems.engine.kems.actions import Call, ChangeSign, Discard, Gesture, Grip, Pass, Take
from kems.engine.kems.bots.bot import KemsBot
from kems.engine.kems.bots.levels import SKILLS
from kems.engine.kems.sign_draws import GESTURES
from tests.engine.kems.room import (
    EAST,
    HOST,
    NORTH,
    NORTH_AND_SOUTH_HAVE_FOUR,
    NORTH_HAS_FOUR,
    QUIET,
    SOUTH,
    WEST,
    KemsRoom,
    player,
)

NORMAL = SKILLS["normal"]
SHARP = replace(NORMAL, spots_card=1, spots_sign=1, watches=1, recalls=1, hunch=0, meddles=0)


class BotRoom(KemsRoom):
    """One seat is played by a bot. Its actions go unanswered while `deaf` is set."""

    def __init__(self, seat, skill=SHARP, seed="story"):
        self.seat, self.bot, self.deaf, self.done = seat, KemsBot(skill, seed), False, []
        super().__init__(bots=(NORTH, EAST), seed=seed)
        self.set(sweep_when_quiet=False)

    def take_step(self, step):
        code = super().take_step(step)
        self.bot.see(self.view(self.seat), step.events, self.now_ms)
        return code

    def wait(self, ms):
        until_ms = self.now_ms + ms
        while (wake_ms := self.bot.wake_ms()) is not None and wake_ms <= until_ms:
            super().wait(max(0, wake_ms - self.now_ms))
            if action := self.bot.act(self.now_ms):
                self.done.append((self.now_ms, action))
                if not self.deaf:
                    self.ask(self.seat, action)
        super().wait(until_ms - self.now_ms)

    def did(self, kind):
        return [action for _, action in self.done if isinstance(action, kind)]

    def times(self, kind):
        return [at_ms for at_ms, action in self.done if isinstance(action, kind)]

    def gesture(self, seat, *gestures):
        for gesture in gestures:
            self.do(seat, Gesture(gesture))
            self.wait(450)

    def sign(self, seat):
        self.gesture(seat, *self.own(seat).sign.gestures)

    def other_gesture(self, seat):
        return next(each for each in GESTURES if each not in self.own(seat).sign.gestures)


def bot_at(seat, position=QUIET, skill=SHARP, seed="story", two_gestures=False):
    room = BotRoom(seat, skill, seed).start()
    if two_gestures:
        room.do(SOUTH, ChangeSign("gestures"))
    return room.deal(position).grip()


def test_as_dealer_it_says_grip_after_a_beat_and_then_makes_no_false_start():
    room = BotRoom(NORTH).deal(QUIET)
    room.wait(6_000)
    assert [900 <= at_ms <= 1_600 for at_ms in room.times(Grip)] == [True]
    assert room.times(Take)[0] >= room.play.grip_ms + NORMAL.pace.card_ms[0]


def test_it_collects_the_rank_that_it_holds_most_of():
    room = bot_at(NORTH)
    room.wait(2_600)
    assert room.hand(NORTH) == "AS AH AD AC"


def test_it_reacts_to_a_card_only_a_reaction_time_after_its_reveal():
    room = bot_at(WEST, QUIET.replace("8S", "2H"))
    room.lead_ms = 5_000
    room.take(NORTH, "AC", give="2S")
    shown_ms = room.now_ms + 5_000
    room.wait(8_000)
    assert room.times(Take)[0] >= shown_ms + NORMAL.pace.card_ms[0]
    assert "2S" in room.hand(WEST)


@pytest.mark.parametrize(("watches", "aces_left"), [(1, False), (0, True)])
def test_it_gives_up_on_a_rank_if_it_saw_one_of_them_swept(watches, aces_left):
    room = bot_at(NORTH, skill=replace(SHARP, watches=watches))
    room.all_pass()
    room.grip().wait(12_000)
    assert (room.hand(NORTH).count("A") == 3) == aces_left


def test_it_passes_promptly_when_it_wants_nothing_and_again_when_the_pass_lapses():
    room = bot_at(WEST)
    room.wait(2_600)
    assert room.own(WEST).passed
    room.take(NORTH, "AC", give="2S")
    room.wait(2_600)
    assert room.did((Pass, Take)) == [Pass(), Pass()]


def test_it_does_not_pass_on_the_last_layout():
    room = BotRoom(WEST).deal(QUIET)
    for _ in range(8):
        room.grip().all_pass()
    room.grip().wait(11_000)
    assert (room.play.stock, room.did(Pass)) == (0, [])


def test_its_finger_cannot_be_stopped_at_the_last_moment_and_so_loses_a_race():
    alone = bot_at(NORTH)
    alone.wait(2_600)
    room = bot_at(NORTH)
    room.wait(alone.times(Take)[0] - 100 - room.now_ms)
    room.take(EAST, "AC", give="3S")
    room.wait(101)
    assert room.step.refusal == Refusal("beaten", player(EAST), 100)


def test_it_spends_a_spare_card_on_spoiling_what_it_saw_an_opponent_collect():
    room = bot_at(WEST, QUIET.replace("QS", "2H"), replace(SHARP, meddles=1))
    room.take(NORTH, "2H", give="AS")
    room.land()
    room.all_pass()
    assert room.table == "2D 2C 3H 3D"
    room.grip().wait(2_600)
    assert {"2D", "2C"} & set(room.own(WEST).hand)


def test_it_tries_again_after_a_refusal_that_nobody_told_it_of():
    room = bot_at(NORTH)
    room.deaf = True
    room.wait(2_600)
    room.deaf = False
    room.wait(2_600)
    assert (len(room.did(Take)), room.hand(NORTH)) == (2, "AS AH AD AC")


def test_standing_in_for_someone_who_held_five_it_puts_down_the_odd_card():
    room = bot_at(NORTH)
    room.bot = KemsBot(SHARP, "stand-in")
    room.take(NORTH, "AC")
    room.wait(2_900)
    assert [action.card for action in room.did(Discard)] == ["2S"]


def test_it_does_nothing_while_the_game_is_paused():
    room = bot_at(NORTH, NORTH_HAS_FOUR)
    room.do(HOST, Pause())
    assert room.bot.wake_ms() is None


@pytest.mark.parametrize("two_gestures", [False, True])
def test_with_four_alike_it_signs_and_repeats_the_sign_now_and_then(two_gestures):
    room = bot_at(NORTH, NORTH_HAS_FOUR, two_gestures=two_gestures)
    room.wait(20_000)
    sign = room.own(NORTH).sign.gestures
    assert tuple(each.gesture for each in room.events if each.gesture)[: 3 * len(sign)] == sign * 3
    assert len(room.did(Gesture)) <= 7 * len(sign)


@pytest.mark.parametrize("two_gestures", [False, True])
def test_it_bluffs_but_never_with_any_part_of_its_own_sign(two_gestures):
    room = bot_at(SOUTH, skill=replace(SHARP, bluff_ms=(500, 600)), two_gestures=two_gestures)
    room.deaf = True
    room.wait(60_000)
    bluffs = {action.gesture for action in room.did(Gesture)}
    assert bluffs == set(GESTURES) - set(room.own(SOUTH).sign.gestures)


@pytest.mark.parametrize("two_gestures", [False, True])
def test_it_calls_games_on_its_partners_sign_and_on_no_other_gesture(two_gestures):
    room = bot_at(SOUTH, NORTH_HAS_FOUR, two_gestures=two_gestures)
    *opening, last = room.own(NORTH).sign.gestures
    room.gesture(NORTH, *opening, room.other_gesture(NORTH))
    room.gesture(WEST, *opening, last)
    room.wait(8_000)
    assert room.did(Call) == []
    room.sign(NORTH)
    room.wait(2_000)
    assert room.match.scores == (1, 0)


def test_two_gestures_far_apart_are_not_the_sign():
    room = bot_at(SOUTH, NORTH_HAS_FOUR, two_gestures=True)
    for gesture in room.own(NORTH).sign.gestures:
        room.gesture(NORTH, gesture)
        room.wait(7_000)
    assert room.did(Call) == []


def test_it_notices_the_sign_not_always_at_once_but_always_in_the_end_and_never_early():
    delays = []
    for seed in range(30):
        room = bot_at(SOUTH, NORTH_HAS_FOUR, NORMAL, str(seed))
        room.lead_ms = 1_000
        shown_ms = room.now_ms + 1_000
        room.sign(NORTH)
        room.wait(9_000)
        (called_ms,) = room.times(Call)
        delays.append(called_ms - shown_ms)
    assert min(delays) >= NORMAL.pace.call_ms[0]
    assert 15 <= sum(delay < 2_100 for delay in delays) < 30


def test_it_calls_dobbelgames_when_it_holds_four_itself():
    room = bot_at(SOUTH, NORTH_AND_SOUTH_HAVE_FOUR)
    room.sign(NORTH)
    room.wait(2_000)
    assert room.match.scores == (2, 0)


def test_a_false_sign_costs_one_call_and_no_more():
    room = bot_at(SOUTH)
    room.sign(NORTH)
    room.wait(15_000)
    assert (room.did(Call), room.match.scores) == ([Call("games")], (-1, 0))


def test_a_call_that_was_void_is_made_again_long_after_any_verdict():
    room = bot_at(SOUTH, NORTH_HAS_FOUR)
    room.deaf = True
    room.sign(NORTH)
    room.wait(8_000)
    gaps = [later - earlier for earlier, later in pairwise(room.times(Call))]
    assert gaps
    assert min(gaps) > 1_500


NORTH_WANTS_ACES = """
    north  AS 2H 2D 2S
    east   KS KH 3S 4S
    south  5S 5H 6S 7S
    west   8S 9S TS JS
    table  AC AD AH QS
"""


@pytest.mark.parametrize(
    ("watches", "takes", "calls"), [(1, 3, [Call("counter", NORTH)]), (1, 2, []), (0, 3, [])]
)
def test_it_calls_motgames_on_someone_it_saw_take_three_alike(watches, takes, calls):
    room = bot_at(WEST, NORTH_WANTS_ACES, replace(SHARP, watches=watches))
    for card, give in [("AC", "2H"), ("AD", "2D"), ("AH", "2S")][:takes]:
        room.take(NORTH, card, give)
    room.wait(5_000)
    assert room.did(Call) == calls


def test_it_forgets_takes_as_the_round_goes_on():
    def accuses(recalls):
        room = bot_at(WEST, NORTH_WANTS_ACES, replace(SHARP, recalls=recalls))
        for card, give in [("AC", "2H"), ("AD", "2D"), ("AH", "2S")]:
            room.take(NORTH, card, give)
        room.land()
        room.all_pass()
        room.wait(5_000)
        return bool(room.did(Call))

    assert (accuses(recalls=1), accuses(recalls=0)) == (True, False)


def test_it_calls_motgames_on_someone_who_stops_swapping_and_repeats_a_gesture():
    room = bot_at(WEST, skill=replace(SHARP, hunch=1))
    room.take(NORTH, "AC", give="2S")
    room.gesture(NORTH, "wink", "nod")
    room.wait(5_000)
    assert room.did(Call) == []
    room.gesture(NORTH, "nod")
    room.wait(5_000)
    assert room.match.scores == (0, 1)


def watch_a_round(room, sign=True):
    """North bluffs with four aces in hand, perhaps signs, and south is slow to call."""
    room.done.clear()
    room.deal(NORTH_HAS_FOUR).grip()
    room.gesture(SOUTH, room.other_gesture(NORTH))
    room.gesture(NORTH, room.other_gesture(NORTH))
    room.wait(4_500)
    if sign:
        room.sign(NORTH)
    room.wait(5_000)
    room.call(SOUTH, "games")
    return room.did(Call)


@pytest.mark.parametrize("two_gestures", [False, True])
def test_over_a_match_it_catches_on_to_a_pairs_sign_and_sees_through_their_bluff(two_gestures):
    room = BotRoom(WEST, replace(SHARP, catches_on_after=2)).start()
    if two_gestures:
        room.do(SOUTH, ChangeSign("gestures"))
    assert watch_a_round(room) == watch_a_round(room) == watch_a_round(room, sign=False) == []
    assert watch_a_round(room) == [Call("counter", NORTH)]


def test_a_sign_that_it_knows_fools_it_only_once():
    room = BotRoom(WEST, replace(SHARP, catches_on_after=1))
    watch_a_round(room)
    room.deal(QUIET).grip()
    for _ in range(3):
        room.sign(NORTH)
        room.wait(5_000)
    assert room.match.scores == (1, -1)
