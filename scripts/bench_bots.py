"""Play the Kems bots against each other in virtual time, and hold them to their targets.

Only the engine runs. Every action waits up to 500 ms for its verdict, in order of touch, and
refusals are not reported, as at a live table.
"""

import argparse
import json
import sys
import time
from collections import Counter, deque
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from math import inf

from kems.engine.chance import chance
from kems.engine.game import Actor, Bot, Member, Moment, Start, Step
from kems.engine.kems.bot import KemsBot
from kems.engine.kems.bot_levels import SKILLS, Pace, Skill
from kems.engine.kems.game import KEMS
from kems.engine.kems.outcomes import KemsEvent
from kems.engine.kems.state import KemsState

LONGEST_VERDICT_MS = 500
REVEAL_LEAD_MS = 80
HUNG_AFTER_MS = 15 * 60_000  # for one round

EASY, NORMAL, HARD = SKILLS["easy"], SKILLS["normal"], SKILLS["hard"]
# A model, not a person: slow hands, little memory, and half the partner's signs lost for good.
NEWCOMER = Skill(
    Pace(
        card_ms=(1_500, 2_500),
        sign_ms=(1_500, 2_500),
        repeat_ms=(4_000, 7_000),
        call_ms=(1_500, 2_500),
        sink_in_ms=(HUNG_AFTER_MS, HUNG_AFTER_MS),
        accuse_ms=(HUNG_AFTER_MS, HUNG_AFTER_MS),
    ),
    spots_card=0.7,
    spots_sign=0.5,
    watches=0.3,
    recalls=0.6,
    hunch=0.0,
    catches_on_after=None,
    bluff_ms=(30_000, 90_000),
)

Pair = tuple[Skill, Skill]
DUELS: list[tuple[str, Pair, Pair, float]] = [
    ("normal beats easy", (NORMAL, NORMAL), (EASY, EASY), 65),
    ("hard beats normal", (HARD, HARD), (NORMAL, NORMAL), 65),
    ("hard at easy's pace beats easy", (replace(HARD, pace=EASY.pace),) * 2, (EASY, EASY), 65),
    ("modelled newcomer and normal beat normal", (NEWCOMER, NORMAL), (NORMAL, NORMAL), 25),
]
MOST_BLANK_PERCENT = 5


class HungError(Exception):
    """A round stood still, or went on for far too long."""


def play_match(bots: Sequence[Bot], seed: str) -> Iterator[Step[KemsState]]:
    """Every step of one match. The first two bots are a pair, then the next two, and so on."""
    delays = chance(seed, "verdicts")
    members = tuple(Member(player, bot=True) for player in range(len(bots)))
    state = KEMS.seat(KEMS.create(seed, "en", None), members, Moment(0, 0)).state
    step = KEMS.apply(state, Actor(leads=True), Start(), Moment(0, 0))
    touches: deque[tuple[float, float, int, object]] = deque()
    now_ms = dealt_ms = 0.0
    while True:
        yield step
        if step.state.stage == "match_over":
            return
        if step.state is not state:
            dealt_ms = dealt_ms if step.state.round.number == state.round.number else now_ms
            state = step.state
            for player, bot in enumerate(bots):
                bot.see(KEMS.view(state, player), step.events, now_ms)
        timer_ms = _or_never(KEMS.deadline(state))
        wakes = [_or_never(bot.wake_ms()) for bot in bots]
        while True:
            touch_is_next = bool(touches) and touches[0][0] < timer_ms
            ruling_ms, wake_ms = touches[0][1] if touch_is_next else timer_ms, min(wakes)
            now_ms = max(now_ms, min(ruling_ms, wake_ms))
            if now_ms > dealt_ms + HUNG_AFTER_MS:
                raise HungError(seed)
            if ruling_ms <= wake_ms:
                break
            player = wakes.index(wake_ms)
            if action := bots[player].act(now_ms):
                verdict_ms = now_ms + delays.uniform(0, LONGEST_VERDICT_MS)
                touches.append((now_ms, verdict_ms, player, action))
            wakes[player] = _or_never(bots[player].wake_ms())
        if touch_is_next:
            at_ms, _, player, action = touches.popleft()
            step = KEMS.apply(state, Actor(player), action, Moment(at_ms, now_ms + REVEAL_LEAD_MS))
        else:
            step = KEMS.expire(state, Moment(timer_ms, now_ms + REVEAL_LEAD_MS))


def _or_never(ms: float | None) -> float:
    return inf if ms is None else ms


def tally_match(skills: Sequence[Skill], seed: str, most_rounds: float = inf) -> Counter[str]:
    bots = [KemsBot(skill, f"{seed}/{player}") for player, skill in enumerate(skills)]
    tally: Counter[str] = Counter()
    try:
        for step in play_match(bots, seed):
            match = step.state.match
            if len(match.history) > tally["rounds"]:
                tally["rounds"] += 1
                tally["blank"] += not any(
                    isinstance(event, KemsEvent) and event.verdict for event in step.events
                )
            if step.state.stage == "match_over":
                tally[f"team {match.scores.index(max(match.scores))}"] += 1
            if tally["rounds"] >= most_rounds:
                break
    except HungError:
        tally["hung"] += 1
    return tally


@dataclass(frozen=True)
class Row:
    name: str
    count: int
    percent: float
    target: str
    hung: int
    met: bool


def duel(name: str, ours: Pair, theirs: Pair, least: float, matches: int, seed: str) -> Row:
    wins = hung = 0
    for number in range(matches):
        side = number % 2  # the first team deals first, so the pairs take turns at being it
        tally = tally_match((*theirs, *ours) if side else (*ours, *theirs), f"{seed}/{number}")
        wins, hung = wins + tally[f"team {side}"], hung + tally["hung"]
        _progress(name, number + 1, matches)
    percent = 100 * wins / matches
    return Row(name, matches, percent, f">= {least}%", hung, percent >= least and not hung)


def blank_rounds(level: str, skill: Skill, seats: int, rounds: int, seed: str) -> Row:
    name = f"blank rounds, {seats} {level} bots"
    tally: Counter[str] = Counter()
    while (done := tally["rounds"] + tally["hung"]) < rounds:
        tally += tally_match([skill] * seats, f"{seed}/{seats}/{done}", rounds - done)
        _progress(name, tally["rounds"], rounds)
    percent = 100 * tally["blank"] / rounds
    met = percent < MOST_BLANK_PERCENT and not tally["hung"]
    return Row(name, rounds, percent, f"< {MOST_BLANK_PERCENT}%", tally["hung"], met)


def _progress(name: str, done: int, total: int) -> None:
    if sys.stderr.isatty():
        print(f"\r\033[K{name}: {done}/{total}", end="\n" * (done == total), file=sys.stderr)
    elif done == total:
        print(f"{name}: done", file=sys.stderr)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="a tenth of the run; noisy")
    parser.add_argument("--json", action="store_true", help="print JSON instead of a table")
    parser.add_argument("--seed", default="bench")
    options = parser.parse_args()
    matches, rounds = (50, 30) if options.quick else (500, 300)
    rows = [duel(*each, matches, options.seed) for each in DUELS]
    rows += [
        blank_rounds(level, skill, seats, rounds, options.seed)
        for seats in (4, 6, 8, 10)
        for level, skill in SKILLS.items()
    ]
    cpu_s = round(time.process_time())
    if options.json:
        print(json.dumps({"seed": options.seed, "cpu_s": cpu_s, "rows": [*map(asdict, rows)]}))
    else:
        print(f"{'':42}{'of':>5}{'result':>8}{'target':>8}{'hung':>6}")
        for row in rows:
            figures = f"{row.count:5}{row.percent:7.1f}%{row.target:>8}{row.hung:6}"
            print(f"{row.name:42}{figures}  {'ok' if row.met else 'MISSED'}")
        print(f"{cpu_s} s of CPU")
    return 0 if all(row.met for row in rows) else 1


if __name__ == "__main__":
    sys.exit(main())
