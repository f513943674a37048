"""What a step can report: public events, and refusals for the asker."""

from dataclasses import dataclass
from typing import Literal

from kems.engine.game import Refusal, Step
from kems.engine.kems.cards import Card
from kems.engine.kems.round_state import JudgedCall, Seat
from kems.engine.kems.state import GestureName, KemsState
from kems.engine.race import PhotoFinish

KemsStep = Step[KemsState]

KemsRefusal = Literal[
    "bad_setting",
    "beaten",
    "bot_needs_gestures",
    "call_too_soon",
    "cannot_seat",
    "card_gone",
    "false_start",
    "hand_full",
    "just_put_back",
    "lesson_first",
    "locked_out",
    "needs_players",
    "no_such_player",
    "not_allowed",
    "not_an_opponent",
    "not_holding",
    "not_in_hand",
    "not_now",
    "not_shown",
    "partner_away",
    "pass_lapsed",
    "paused",
    "seat_vacant",
    "seats_full",
    "sign_changed",
    "sign_too_long",
    "slow_link",
    "sweeping",
    "too_quick",
    "too_soon",
]


@dataclass(frozen=True, slots=True)
class KemsEvent:
    kind: Literal["deal", "take", "discard", "sweep", "call", "gesture", "photo"]
    seat: Seat | None = None
    slot: int | None = None
    card: Card | None = None
    reveal_ms: float | None = None
    verdict: JudgedCall | None = None
    gesture: GestureName | None = None
    finish: PhotoFinish | None = None


def refuse(state: KemsState, code: KemsRefusal) -> KemsStep:
    return Step(state, refusal=Refusal(code))


def refusal_unless_playing(state: KemsState) -> KemsStep | None:
    """The refusal that any move gets outside a round or during a pause, or None during play."""
    if state.stage != "play":
        return refuse(state, "not_now")
    return refuse(state, "paused") if state.pause else None
