"""The points lost to wrong calls in this round, which can still be given back."""

from dataclasses import replace

from kems.engine.game import Moment, Step
from kems.engine.kems import replay, tally
from kems.engine.kems.actions import TakeBack
from kems.engine.kems.outcomes import KemsStep, refuse
from kems.engine.kems.round_state import JudgedCall, Penalty
from kems.engine.kems.rounds import end_match_if_won, wait_for_next_round
from kems.engine.kems.state import KemsState
from kems.engine.race import Finger

REMEMBERED = 8  # This is more wrong calls than can count while one delayed call is on its way.


def note(state: KemsState, verdict: JudgedCall, finger: Finger) -> KemsState:
    penalty = Penalty(state.serial, verdict, finger, by_a_person=not state.is_bot(finger.player))
    penalties = (*state.round.penalties, penalty)[-REMEMBERED:]
    state = tally.credit(state, finger.player, "wrong_calls")
    return replace(state, serial=state.serial + 1).with_round(penalties=penalties)


def take_back_wrong_call(state: KemsState, action: TakeBack, moment: Moment) -> KemsStep:
    last = state.round.penalties[-1] if state.round.penalties else None
    if last is None or last.id != action.penalty or last.taken_back:
        return refuse(state, "not_now")
    was_decided, state = tally.is_decided(state), _take_back(state, last)
    if state.stage == "play":
        return Step(state)
    state = state.with_match(history=(*state.match.history[:-1], state.match.scores))
    # Under Kemps rules, the wrong call had ended the match by completing the word.
    if was_decided and not tally.is_decided(state):
        return Step(wait_for_next_round(replace(state, stage="round_over"), moment))
    return Step(end_match_if_won(state))


def take_back_after(state: KemsState, right_call_ms: float) -> KemsState:
    """Undo the penalties for calls touched after a right call, even if it arrived after them."""
    for penalty in state.round.penalties:
        if penalty.finger.at_ms > right_call_ms and not penalty.taken_back:
            state = _take_back(state, penalty)
    return state


def _take_back(state: KemsState, penalty: Penalty) -> KemsState:
    kept = (replace(p, taken_back=True) if p is penalty else p for p in state.round.penalties)
    state = tally.score(state, penalty.verdict, times=-1)
    if penalty.by_a_person:
        state = tally.credit(state, penalty.finger.player, "wrong_calls", -1)
    return replay.mark_as_taken_back(state.with_round(penalties=tuple(kept)), penalty.verdict)
