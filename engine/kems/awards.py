"""The match's awards, which are updated during play."""

from math import inf

from kems.engine.game import PlayerId
from kems.engine.kems.round_state import Seat
from kems.engine.kems.state import Award, KemsState


def nominate(state: KemsState, award: Award) -> KemsState:
    """Keep a person's award if it beats the current one of that kind. A tie keeps the earlier."""
    holder = next((held for held in state.match.awards if held.name == award.name), None)
    if not state.is_person(award.player) or (holder and _merit(award) <= _merit(holder)):
        return state
    others = tuple(held for held in state.match.awards if held is not holder)
    return state.with_match(awards=(*others, award))


def note_grab(state: KemsState, player: PlayerId, took_ms: int) -> KemsState:
    quickest_ms = dict(state.match.quickest_ms)
    if not state.is_bot(player) and took_ms < quickest_ms.get(player, inf):
        state = state.with_match(quickest_ms=tuple((quickest_ms | {player: took_ms}).items()))
    return nominate(state, Award("quickest", player, took_ms))


def _merit(award: Award) -> int:
    ms = award.ms or 0
    return ms if award.name == "unnoticed" else -ms


def nominate_unnoticed(state: KemsState, seat: Seat, until_ms: float) -> KemsState:
    held_ms = four_held_ms(state, seat, until_ms)
    if held_ms is None:
        return state
    return nominate(state, Award("unnoticed", state.match.players[seat], held_ms))


def four_held_ms(state: KemsState, seat: Seat, until_ms: float) -> int | None:
    since_ms = state.round.four_since_ms[seat]
    return None if since_ms is None else max(0, round(until_ms - since_ms))
