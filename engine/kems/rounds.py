"""The match: agreeing signs, dealing each round, and ending it."""

from dataclasses import replace

from kems.engine.chance import chance
from kems.engine.game import Moment, Step
from kems.engine.kems import lessons, lineup, replay, signs, tally
from kems.engine.kems.actions import ChoosePairs, Ready
from kems.engine.kems.awards import nominate_unnoticed
from kems.engine.kems.cards import DECK, HAND_SIZE, has_four_alike
from kems.engine.kems.grip import await_grip, lay_out, say_grip_at_once
from kems.engine.kems.outcomes import KemsEvent, KemsStep, refuse
from kems.engine.kems.round_state import Happening, Round, Seat, TableCards
from kems.engine.kems.state import KemsState, Match, MatchKind
from kems.engine.kems.timing import BOTS_NEXT_ROUND_MS, LAST_CALL_MS


def start_match(state: KemsState) -> KemsStep:
    if state.in_match:
        return refuse(state, "not_now")
    if lineup.players_missing(state):
        return refuse(state, "needs_players")
    return seat_match(state, lineup.next_match(state), "usual")


def seat_match(state: KemsState, pairs: lineup.Lineup, kind: MatchKind) -> KemsStep:
    seats, scores = lineup.round_the_table(pairs), (0,) * (len(pairs) // 2)
    match = Match(state.match.number + 1, seats, scores, rules=state.settings.rules, kind=kind)
    state = replace(lineup.remember_pairs(to_lobby(state), pairs), stage="signs", match=match)
    return Step(signs.first_signs(lineup.as_seated(state)))


def to_lobby(state: KemsState) -> KemsState:
    state, match = signs.keep_unrevealed(state), Match(state.match.number)
    return replace(state, stage="lobby", match=match, round=Round(), layout=TableCards())


def choose_pairs(state: KemsState, action: ChoosePairs) -> KemsStep:
    if state.stage != "match_over":
        return refuse(state, "not_now")
    state = replace(state, next_pairs=action.pairs)
    return Step(lineup.after_a_match(state, tally.winning_players(state)))


def finish_match(state: KemsState, moment: Moment) -> KemsStep:
    if not state.in_match:
        return refuse(state, "not_now")
    if not state.round.number:
        return Step(to_lobby(state))
    if state.stage == "play":
        state = end_round(state, moment, moment.at_ms)
    return Step(_end_match(state))


def ready(state: KemsState, seat: Seat, action: Ready) -> KemsStep:
    if state.stage not in ("signs", "round_over"):
        return refuse(state, "not_now")
    if action.sign_version != state.match.pacts[state.team_of(seat)].version:
        return refuse(state, "sign_changed")
    state = signs.confirm(state, seat)
    if state.stage == "round_over" and seat not in state.round.ready:
        state = state.with_round(ready=(*state.round.ready, seat))
    return Step(state)


def deal_now(state: KemsState, moment: Moment) -> KemsStep:
    if state.stage not in ("signs", "round_over"):
        return refuse(state, "not_now")
    return refuse(state, "paused") if state.pause else _deal(state, moment)


def deal_if_ready(state: KemsState, moment: Moment) -> KemsStep:
    return _deal(state, moment) if not state.pause and _all_set(state) else Step(state)


def _all_set(state: KemsState) -> bool:
    if state.stage == "signs":
        # The tables of a tournament deal together, so that their rounds are equally long.
        return state.match.kind != "timed" and signs.all_have_agreed(state)
    if state.stage != "round_over":
        return False
    people = set(state.present_seats()) - set(state.bot_seats())
    if any(signs.is_changing(state, seat) for seat in people):
        return False
    return state.round.waited or (bool(people) and people <= set(state.round.ready))


def stop_waiting(state: KemsState, _moment: Moment) -> KemsStep:
    return Step(state.with_round(next_round_ms=None, waited=True))


def _deal(state: KemsState, moment: Moment) -> KemsStep:
    count, number = len(state.seats), state.round.number + 1
    rng = chance(state.seed, "deal", state.match.number, number)
    deck = lessons.stack(state, tuple(rng.sample(DECK, len(DECK))), number)
    hands = tuple(deck[seat * HAND_SIZE : (seat + 1) * HAND_SIZE] for seat in state.seats)
    fours = [seat for seat in state.seats if has_four_alike(hands[seat])]
    dealt = Round(
        number,
        dealer=Seat((state.round.dealer + 1 if number > 1 else state.match.number - 1) % count),
        stock=deck[count * HAND_SIZE :],
        hands=hands,
        four_since_ms=tuple(moment.at_ms if seat in fours else None for seat in state.seats),
        gestured_ms=(None,) * count,
        replay=tuple(Happening("four", moment.at_ms, seat) for seat in fours),
    )
    state = signs.put_in_play(replace(state, stage="play", round=dealt))
    return Step(lay_out(state, moment), (KemsEvent("deal"),))


def wait_for_next_round(state: KemsState, moment: Moment) -> KemsState:
    only_bots = len(state.bot_seats()) == len(state.seats)
    wait_ms = BOTS_NEXT_ROUND_MS if only_bots else state.durations.next_round_ms
    next_round_ms = None if wait_ms is None else moment.at_ms + wait_ms
    return state.with_round(next_round_ms=next_round_ms, waited=False)


def end_round(state: KemsState, moment: Moment, at_ms: float) -> KemsState:
    ended_ms = state.game_ms(at_ms)
    for seat in state.seats:
        state = nominate_unnoticed(state, seat, ended_ms)
    state = state.without_aims().with_match(history=(*state.match.history, state.match.scores))
    state = state.with_round(ended_ms=ended_ms, closed_ms=at_ms, proofs=(), last_call_ms=None)
    state = state.with_round(ended_with=state.match.players)
    state = end_match_if_won(replace(replay.credit_guesses(state), stage="round_over"))
    return wait_for_next_round(state, moment) if state.in_match else state


def end_match_if_won(state: KemsState) -> KemsState:
    is_over = tally.is_decided(state) or state.match.kind == "last_deal"
    return _end_match(state) if is_over else state


def _end_match(state: KemsState) -> KemsState:
    if state.in_match:
        state = state.with_match(finishers=tuple(filter(state.is_person, state.match.players)))
    state = signs.reveal_those_of_bots(replace(state, stage="match_over"))
    return lineup.after_a_match(state, tally.winning_players(state))


def end_blank(state: KemsState, moment: Moment) -> KemsStep:
    return Step(end_round(state, moment, moment.at_ms))


def on_pause(state: KemsState, moment: Moment) -> KemsStep:
    if lessons.lesson(state):
        # The coach pauses to say what to press, and that must work as soon as play goes on.
        return Step(state.without_aims())
    state = state.without_aims().with_layout(grip_ms=None)
    return Step(state.with_round(proofs=(), calls_open_ms=None, closed_ms=moment.at_ms))


def on_resume(state: KemsState, moment: Moment) -> KemsStep:
    """A pause ends with a new grip, except in a lesson, or a new countdown to the next round."""
    if state.stage != "play":
        return Step(wait_for_next_round(state, moment) if state.stage == "round_over" else state)
    if lessons.lesson(state) and state.layout.grip_ms is not None:
        return Step(state)
    if state.round.last_call_ms is None:
        return Step(await_grip(state, moment))
    state = say_grip_at_once(state, moment).state
    return Step(state.with_round(last_call_ms=state.layout.fresh_ms + LAST_CALL_MS))
