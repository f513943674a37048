"""What holds at every step of seeded, mostly plausible play by people who come and go."""

from functools import cache
from random import Random

import msgspec
import pytest

from kems.engine.game import Pause, PlayOn, Start
from kems.engine.kems import actions as do
from kems.engine.kems.cards import DECK, has_four_alike, rank, rank_counts
from kems.engine.kems.game import KEMS
from kems.engine.kems.state import KemsState
from tests.engine.kems.room import HOST, KemsRoom
from tests.engine.kems.unseen import reshuffled

every_size = pytest.mark.parametrize("count", [4, 6, 8, 10])


def card_move(room, seat, rng):
    own, table = room.own(seat), [each for each in room.play.slots if each]
    held = rank_counts(own.hand)
    odd_card = min(own.hand, key=lambda card: held[rank(card)] + 1.5 * rng.random())
    if own.hold:
        return do.Discard(own.hold.placement, odd_card)
    if not table or rng.random() < 0.1:
        return do.Take(room.state.serial - rng.randrange(8), rng.choice((None, *DECK)))
    wanted = max(table, key=lambda each: held[rank(each.card)])
    return do.Take(wanted.id, rng.choice((odd_card, odd_card, None)))


def move(room, seat, rng):
    state = room.state
    if not state.in_match:
        return HOST, Start()
    seat = state.seats[seat % len(state.seats)]
    if room.own(seat) is None:
        return HOST, do.DealNow()
    if state.stage != "play":
        return seat, rng.choice(
            [do.Ready(room.own(seat).sign_version)] * 9 + [do.ChangeSign("own")]
        )
    fours = [each for each in state.seats if has_four_alike(state.round.hands[each])]
    choices = {
        (seat, card_move(room, seat, rng)): 50,
        (seat, do.Pass()): 25,
        (state.round.dealer, do.Grip()): 10,
        (HOST, do.ForceSweep()): 2,
        (HOST, Pause()): 0.5,
        (HOST, PlayOn()): 8,
        (seat, do.Gesture("wink")): 2,
        (seat, do.Call(rng.choice(("games", "double")))): 1,
        (seat, do.Call("counter", rng.choice(fours or state.seats))): 10 if fours else 1,
    }
    return rng.choices(list(choices), list(choices.values()))[0]


def random_play(count, seed):
    rng, room = Random(seed), KemsRoom(count, seed=seed)
    room.do(HOST, do.Configure(do.SettingChanges(target=1, gestures=True)))
    yield room.start().state
    for _ in range(1_000):
        seat, roll = rng.randrange(count), rng.random()
        if roll < 0.3:
            room.wait(rng.choice((20, 200, 900, 3_000)))
        elif roll < 0.34:
            room.change(seat, present=rng.random() < 0.8)
        elif roll < 0.345:
            room.interrupt()
        else:
            room.ask(*move(room, seat, rng), late_ms=rng.choice((0, 0, 0, 600)))
        yield room.state


@cache
def states(count):
    return [state for seed in "abc" for state in random_play(count, seed)]


@every_size
def test_random_play_gets_to_five_cards_proofs_pauses_and_the_end_of_a_round(count):
    assert any(state.round.holds for state in states(count))
    assert any(state.round.proofs for state in states(count))
    assert any(state.pause for state in states(count))
    assert any(state.stage == "round_over" for state in states(count))


@every_size
def test_there_are_always_52_distinct_cards_and_five_in_a_hand_only_for_an_empty_slot(count):
    for state in states(count):
        if state.stage != "signs":
            dealt, slots = state.round, state.layout.slots
            table = tuple(each.card for each in slots if each)
            assert sorted(sum(dealt.hands, dealt.stock + dealt.swept + table)) == sorted(DECK)
            assert [*map(len, dealt.hands)] == [
                4 + bool(state.fifth_card_of(n)) for n in state.seats
            ]
            assert {hold.slot for hold in dealt.holds} == {
                slot for slot, each in enumerate(slots) if each is None
            }


@every_size
def test_no_view_changes_when_what_it_cannot_see_is_reshuffled(count):
    rng = Random(count)
    for state in states(count):
        seat = rng.choice((None, *state.seats))
        viewer = None if seat is None else state.match.players[seat]
        assert KEMS.view(reshuffled(state, seat, rng), viewer) == KEMS.view(state, viewer)


@every_size
def test_the_same_seed_and_actions_give_the_same_game_and_another_seed_another_deal(count):
    again = list(random_play(count, "a"))
    assert again == states(count)[: len(again)]
    assert KemsRoom(count, seed="a").deal().table != KemsRoom(count, seed="b").deal().table


@every_size
def test_left_alone_any_round_ends_or_pauses_for_someone_who_is_away(count):
    for state in [each for each in states(count) if each.stage == "play"][::25]:
        room = KemsRoom(count)
        room.state = state
        for _ in range(60):
            if room.state.stage != "play" or room.state.pause:
                break
            room.now_ms = KEMS.deadline(room.state)
            room.take_step(KEMS.expire(room.state, room.moment()))
        else:
            pytest.fail(f"timers alone never end {state}")


@every_size
def test_the_state_survives_being_saved_as_json(count):
    for state in states(count):
        assert msgspec.json.decode(msgspec.json.encode(state), type=KemsState) == state
