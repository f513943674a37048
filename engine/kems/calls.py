"""Games, dobbelgames and motgames."""

from dataclasses import replace

from kems.engine import race
from kems.engine.game import Moment, Step
from kems.engine.kems.actions import Call
from kems.engine.kems.cards import least_telling_pair
from kems.engine.kems.outcomes import KemsEvent, KemsStep, closed, refuse
from kems.engine.kems.rounds import end_round
from kems.engine.kems.state import CallName, CallRace, KemsState, Proof, Verdict
from kems.engine.kems.timing import PROOF_MS, SAME_TIME_MS
from kems.engine.race import Finger
from kems.engine.steps import put

STAKES: dict[CallName, int] = {"games": 1, "double": 2, "counter": 1}


def call(state: KemsState, seat: int, action: Call, moment: Moment) -> KemsStep:
    finger = Finger.of(state.match.players[seat], moment)
    counted = state.round.call
    if counted and moment.at_ms <= counted.winner.at_ms + SAME_TIME_MS:
        return _void(state, counted, finger)
    if refusal := closed(state):
        return refusal
    if state.round.calls_open_ms is None or moment.at_ms < state.round.calls_open_ms:
        return refuse(state, "call_too_soon")
    claimed = _seats_claimed(state, seat, action)
    if not claimed:
        return refuse(state, "not_an_opponent")

    right = all(_held_four_at(state, holder, moment.at_ms) for holder in claimed)
    points = STAKES[action.call] if right else -STAKES[action.call]
    verdict = Verdict(seat, action.call, action.accused, points)
    team, scores = state.team_of(seat), state.match.scores
    state = state.with_match(scores=put(scores, team, scores[team] + points))
    state = state.with_round(call=CallRace(verdict, finger))
    if right:
        state = end_round(state, moment)
    elif action.accused is not None:
        state = _prove_innocence(state, action.accused, moment)
    return Step(state, (KemsEvent("call", seat, verdict=verdict),))


def _held_four_at(state: KemsState, seat: int, at_ms: float) -> bool:
    """A call that a slow link held back gains nothing from a card taken after its touch."""
    since_ms = state.round.four_since_ms[seat]
    return since_ms is not None and since_ms <= at_ms


def _seats_claimed(state: KemsState, seat: int, action: Call) -> tuple[int, ...]:
    """Who must hold four alike for the call to be right; nobody if it names the wrong seat."""
    match action:
        case Call("games", None):
            return (state.partner_of(seat),)
        case Call("double", None):
            return (seat, state.partner_of(seat))
        case Call("counter", int(accused)) if accused in state.seats:
            return () if state.team_of(accused) == state.team_of(seat) else (accused,)
    return ()


def _prove_innocence(state: KemsState, accused: int, moment: Moment) -> KemsState:
    cards = least_telling_pair(state.round.hands[accused], state.round.shown)
    others = (proof for proof in state.round.proofs if proof.seat != accused)
    return state.with_round(
        proofs=(*others, Proof(accused, cards, moment.reveal_ms + PROOF_MS)),
        shown=tuple(sorted({*state.round.shown, *cards})),
    )


def hide_proof(state: KemsState, _moment: Moment) -> KemsStep:
    return Step(state.with_round(proofs=state.round.proofs[1:]))


def _void(state: KemsState, counted: CallRace, finger: Finger) -> KemsStep:
    if finger.player == counted.winner.player:
        return refuse(state, "too_quick")
    refusal = race.beaten(counted.winner, finger)
    if refusal.code == "beaten" and all(each.player != finger.player for each in counted.losers):
        state = state.with_round(call=replace(counted, losers=(*counted.losers, finger)))
    return Step(state, refusal=refusal)
