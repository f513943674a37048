"""One match of Kems on the engine alone, in virtual time. It is far quicker than a whole table."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, replace
from heapq import heappop, heappush
from itertools import count
from math import inf

from kems.engine.arbiter.link import CAP_MS
from kems.engine.arbiter.queue import SHORTEST_LEAD_MS, STALE_MS
from kems.engine.chance import chance
from kems.engine.game import Actor, Bot, Member, Moment, PlayerId, Start, Step
from kems.engine.kems.game import KEMS
from kems.engine.kems.state import KemsState, Settings

VERDICT_MS = (20, 200)
HELD_SHARE = 0.02
"""Of a person's touches, how many find the link held, for up to `STALE_MS`."""
HUNG_AFTER_MS = 15 * 60_000  # for one round
LEADER = Actor(leads=True)


class HungError(Exception):
    """A round stood still, or went on for far too long."""


@dataclass(frozen=True)
class Played:
    step: Step[KemsState]
    now_ms: float
    player: int | None = None
    action: object = None


@dataclass(frozen=True, order=True)
class _Touch:
    place_ms: float
    number: int
    at_ms: float
    verdict_ms: float
    player: int
    action: object


def play_match(
    players: Sequence[Bot], seed: str, settings: Settings, bots: Container[int]
) -> Iterator[Played]:
    """Every step of one match. The first two players are a pair, then the next two, and so on."""
    links, numbers = chance(seed, "links"), count()
    members = tuple(Member(PlayerId(number), bot=number in bots) for number in range(len(players)))
    state = KEMS.seat(KEMS.create(seed, "en", None), members, Moment(0, 0)).state
    state = replace(state, settings=settings)
    played = Played(KEMS.apply(state, LEADER, Start(), Moment(0, 0)), 0.0)
    touches: list[_Touch] = []
    held_until_ms = [0.0] * len(players)
    now_ms = dealt_ms = 0.0

    def touch(player: int, action: object) -> None:
        if not members[player].bot and links.random() < HELD_SHARE:
            held_until_ms[player] = max(held_until_ms[player], now_ms + links.uniform(0, STALE_MS))
        verdict_ms = max(now_ms + links.uniform(*VERDICT_MS), held_until_ms[player])
        place_ms = max(now_ms, verdict_ms - CAP_MS)
        heappush(touches, _Touch(place_ms, next(numbers), now_ms, verdict_ms, player, action))

    while True:
        yield played
        step = played.step
        if step.state.stage == "match_over":
            return
        if step.state is not state:
            dealt_ms = dealt_ms if step.state.round.number == state.round.number else now_ms
            state = step.state
            for number, player in enumerate(players):
                player.see(KEMS.view(state, PlayerId(number)), step.events, now_ms)
        timer_ms = _or_never(KEMS.deadline(state))
        wakes = [_or_never(player.wake_ms()) for player in players]
        while True:
            touch_is_next = bool(touches) and touches[0].place_ms < timer_ms
            ruling_ms, wake_ms = touches[0].verdict_ms if touch_is_next else timer_ms, min(wakes)
            now_ms = max(now_ms, min(ruling_ms, wake_ms))
            if now_ms > dealt_ms + HUNG_AFTER_MS:
                raise HungError(seed)
            if ruling_ms <= wake_ms:
                break
            number = wakes.index(wake_ms)
            if action := players[number].act(now_ms):
                touch(number, action)
            wakes[number] = _or_never(players[number].wake_ms())
        reveal_ms = now_ms + SHORTEST_LEAD_MS
        if touch_is_next:
            first = heappop(touches)
            moment = Moment(first.at_ms, reveal_ms, first.verdict_ms)
            step = KEMS.apply(state, Actor(PlayerId(first.player)), first.action, moment)
            played = Played(step, now_ms, first.player, first.action)
        else:
            played = Played(KEMS.expire(state, Moment(timer_ms, reveal_ms)), now_ms)


def _or_never(ms: float | None) -> float:
    return inf if ms is None else ms
