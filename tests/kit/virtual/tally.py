"""Counting what happens in a match among modelled people and bots."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from math import inf

from kems.engine.game import Bot
from kems.engine.kems.actions import Take
from kems.engine.kems.bots.bot import KemsBot
from kems.engine.kems.bots.levels import Skill
from kems.engine.kems.state import KemsState, Settings
from tests.kit.person import FINGER_MS, Person, Temper
from tests.kit.virtual.match import Played, play_match

Seats = Sequence[Skill | Temper]

RACE_MS = FINGER_MS[1]
"""Two fingers this close were both on their way at once."""


def tally_match(
    seats: Seats, seed: str, settings: Settings, most_rounds: float = inf
) -> Counter[str]:
    players: list[Bot] = [
        KemsBot(each, f"{seed}/{n}") if isinstance(each, Skill) else Person(each, f"{seed}/{n}")
        for n, each in enumerate(seats)
    ]
    bot_seats = [n for n, each in enumerate(seats) if isinstance(each, Skill)]
    tally = Counter[str]()
    last: Played | None = None
    raced = False
    # On-screen signs stand for the ones that people make with their bodies.
    for played in play_match(players, seed, replace(settings, gestures=True), bot_seats):
        state = played.step.state
        if last and last.step.state.stage == "play":
            tally["round ms"] += round(played.now_ms - last.now_ms)
            tally["live ms"] += round(_live_ms(last.step.state, last.now_ms, played.now_ms))
        last, raced = played, raced or _is_race_for(0, played)
        if len(state.match.history) > tally["rounds"]:
            scored = bool(state.round.call and state.round.call.verdict.points > 0)
            tally.update({"rounds": 1, "blank": not scored, "raced": raced})
            raced = False
        if state.stage == "match_over":
            tally[f"team {state.match.scores.index(max(state.match.scores))}"] += 1
        if tally["rounds"] >= most_rounds:
            break
    return +tally


def _live_ms(state: KemsState, from_ms: float, to_ms: float) -> float:
    """While cards may be taken: not before a grip, while a sweep is due, or in the last call."""
    layout = state.layout
    if layout.grip_ms is None or layout.sweep_due or not layout.slots:
        return 0.0
    return max(0.0, to_ms - max(from_ms, layout.grip_ms))


def _is_race_for(player: int, played: Played) -> bool:
    refusal = played.step.refusal
    if not (isinstance(played.action, Take) and refusal and refusal.code == "beaten"):
        return False
    return player in (played.player, refusal.player) and (refusal.margin_ms or 0) <= RACE_MS
