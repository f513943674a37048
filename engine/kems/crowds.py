"""Kems at a crowd's tables, and in a tournament."""

from dataclasses import replace
from functools import partial

from kems.engine.game import Crowds, LatestCall, Moment, Step, Tournaments
from kems.engine.kems import lineup, lobby, rounds, signs
from kems.engine.kems.actions import Sit
from kems.engine.kems.outcomes import KemsStep
from kems.engine.kems.state import KemsState


def _follow_hall(state: KemsState, hall: KemsState) -> KemsState:
    # Head starts name players by id, and each table has ids of its own.
    state = replace(state, settings=replace(hall.settings, head_starts=()))
    # With new partners after each match, the same person does not get the bot every time.
    has_a_bot = any(member.bot for member in state.members)
    return replace(state, next_pairs="new") if has_a_bot and not state.match.number else state


def _latest_call(state: KemsState) -> LatestCall | None:
    if state.round.call is None:
        return None
    verdict = state.round.call.verdict
    return LatestCall(state.match.players[verdict.seat], verdict.call, verdict.points > 0)


def _is_ready(state: KemsState) -> bool:
    return state.stage != "signs" or signs.all_have_agreed(state)


def _go(state: KemsState, moment: Moment) -> KemsStep:
    return rounds.deal_now(state, moment) if state.stage == "signs" else Step(state)


def _time_is_up(state: KemsState, moment: Moment) -> KemsStep:
    if state.stage == "play":
        return Step(state.with_match(kind="last_deal"))
    return rounds.finish_match(state, moment) if state.in_match else Step(state)


CROWDS = Crowds[KemsState](
    _follow_hall,
    _latest_call,
    lambda state, player, moment: lobby.sit(state, Sit(player, playing=True), moment),
    Tournaments(
        wished_pairs=lineup.in_full,
        begin_round=partial(rounds.seat_match, kind="timed"),
        begin_final=partial(rounds.seat_match, kind="final"),
        is_ready=_is_ready,
        go=_go,
        time_is_up=_time_is_up,
    ),
)
