"""The coached match: three stacked deals in turn, each of which teaches one thing.

A lesson has no time limit, and its table is never swept. So the only four alike that anyone can
hold is the one that the lesson is about.
"""

from typing import Literal, get_args

from kems.engine.kems.cards import Card
from kems.engine.kems.round_state import Seat
from kems.engine.kems.state import KemsState
from kems.engine.race import PhotoFinish, RunnerUp

Lesson = Literal["sign", "call", "counter"]

LESSONS: tuple[Lesson, ...] = get_args(Lesson)
STAGED_CARD = "7H"
STAGED_MARGIN_MS = 38
# The learner, the left rival, the partner, the right rival, and the table.
DEALS: dict[Lesson, str] = {
    "sign": "7S 7D 7C QH  2S 4D 8C JH  3S 5D 9C AH  6S TD KC 4H  9D 7H KS 2C",
    "call": "8S 8D 3C QH  2S 4D 7C JH  5S 5H 5D 5C  6S TD KC 9H  JD 8H KS AC",
    "counter": "4S 4D 3C QH  KS KH KD KC  5S 8H 9D AC  6S TD JC 2H  9S 4H 6D 7C",
}


def lesson(state: KemsState, round_number: int | None = None) -> Lesson | None:
    number = round_number or state.round.number
    is_coached = state.settings.coached and len(state.seats) == 4 and number > 0
    return LESSONS[(number - 1) % len(LESSONS)] if is_coached else None


def stack(state: KemsState, deck: tuple[Card, ...], round_number: int) -> tuple[Card, ...]:
    if (name := lesson(state, round_number)) is None:
        return deck
    cards = DEALS[name].split()
    hands, turn = cards[:16], 4 * _learner(state)
    return (
        *hands[16 - turn :],
        *hands[: 16 - turn],
        *cards[16:],
        *(c for c in deck if c not in cards),
    )


def staged_race(state: KemsState, seat: Seat, card: Card) -> PhotoFinish | None:
    """The learner's first take of the fourth seven is shown as a close race. The coach says so."""
    is_first = all(each.kind != "race" for each in state.round.replay) and state.round.number == 1
    if not (lesson(state) and is_first and (seat, card) == (_learner(state), STAGED_CARD)):
        return None
    rival = RunnerUp(state.match.players[(seat + 1) % 4], STAGED_MARGIN_MS)
    return PhotoFinish(state.match.players[seat], (rival,), winner_arrived_later=True)


def _learner(state: KemsState) -> Seat:
    return min(state.seats, key=lambda seat: seat in state.bot_seats())
