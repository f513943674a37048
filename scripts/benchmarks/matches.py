"""Whole matches among modelled people and bots: the pace of play, and the bots' strength."""

from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from itertools import product
from math import inf

from kems.engine.game import Bot
from kems.engine.kems.actions import Take
from kems.engine.kems.bots.bot import KemsBot
from kems.engine.kems.bots.levels import SKILLS, Skill
from kems.engine.kems.state import KemsState, Settings
from kems.engine.kems.timing import PACES
from scripts.benchmarks.report import Figures, Options, Row, Value, percent
from tests.kit.person import FINGER_MS, NEWCOMER, QUICK, STEADY, Person, Temper
from tests.kit.virtual.match import Played, play_match

Seats = Sequence[Skill | Temper]

SEATS = (4, 6, 8, 10)
LEAST_LIVE_PERCENT = 75
MOST_BLANK_PERCENT = 5
LEAST_RACE_PERCENT = 50
RACE_MS = FINGER_MS[1]
"""Two fingers this close were both on their way at once."""

EASY, NORMAL, HARD = SKILLS["easy"], SKILLS["normal"], SKILLS["hard"]
DUELS: list[tuple[str, Seats, str, Seats, tuple[int, int]]] = [
    ("normal", [NORMAL] * 2, "easy", [EASY] * 2, (65, 90)),
    ("hard", [HARD] * 2, "normal", [NORMAL] * 2, (65, 90)),
    ("hard, as slow as easy", [replace(HARD, pace=EASY.pace)] * 2, "easy", [EASY] * 2, (65, 100)),
    ("a modelled newcomer and normal", [NEWCOMER, NORMAL], "normal", [NORMAL] * 2, (25, 100)),
]


def pace(options: Options) -> Figures:
    """Modelled people who never pass, at each pace and number of seats."""
    tables = list(product(PACES, SEATS))
    jobs = [
        ([(QUICK, STEADY, NEWCOMER)[n % 3] for n in range(seats)], Settings(pace=name))
        for name, seats in tables
    ]
    rows = []
    for (name, seats), seen in zip(tables, _rounds_at_each(jobs, options), strict=True):
        live = percent(seen["live ms"], seen["round ms"])
        blank = percent(seen["blank"], seen["rounds"])
        values: dict[str, Value] = {"pace": name, "seats": seats, "rounds": seen["rounds"]}
        values |= {"seconds a round": round(seen["round ms"] / seen["rounds"] / 1000)}
        values |= {"live play %": live, "blank %": blank}
        met = live >= LEAST_LIVE_PERCENT and blank < MOST_BLANK_PERCENT
        rows.append(
            Row(values, f"{LEAST_LIVE_PERCENT}% live, under {MOST_BLANK_PERCENT}% blank", met)
        )
    return Figures([rows])


def bots(options: Options) -> Figures:
    """The bots against each other and a modelled newcomer."""
    return Figures([_duels(options), _newcomers_races(options), _blank_rounds(options)])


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


def _rounds(seats: Seats, settings: Settings, rounds: int, seed: str) -> Counter[str]:
    tally = Counter[str]()
    while (done := tally["rounds"]) < rounds:
        tally += tally_match(seats, f"{seed}/{len(seats)}/{done}", settings, rounds - done)
    return tally


def _rounds_at_each(
    tables: Sequence[tuple[Seats, Settings]], options: Options
) -> list[Counter[str]]:
    rounds = options.count(500, 50)
    with ProcessPoolExecutor(options.workers) as pool:
        running = [pool.submit(_rounds, *each, rounds, options.seed) for each in tables]
        return [each.result() for each in running]


def _wins(ours: Seats, theirs: Seats, matches: int, seed: str) -> int:
    wins = 0
    for number in range(matches):
        side = number % 2  # the first team deals first, so the pairs take turns at being it
        seats = (*theirs, *ours) if side else (*ours, *theirs)
        wins += tally_match(seats, f"{seed}/{number}", Settings())[f"team {side}"]
    return wins


def _duels(options: Options) -> list[Row]:
    matches, rows = options.count(500, 50), []
    with ProcessPoolExecutor(options.workers) as pool:
        running = [pool.submit(_wins, duel[1], duel[3], matches, options.seed) for duel in DUELS]
    for (ours, _, theirs, _, (least, most)), wins in zip(DUELS, running, strict=True):
        won = percent(wins.result(), matches)
        values: dict[str, Value] = {"pair": ours, "against": theirs, "matches": matches}
        target = f"{least}%" if most == 100 else f"{least} to {most}%"
        rows.append(Row({**values, "won %": won}, target, least <= won <= most))
    return rows


def _newcomers_races(options: Options) -> list[Row]:
    tables = [((NEWCOMER, skill, skill, skill), Settings()) for skill in SKILLS.values()]
    rows = []
    for level, seen in zip(SKILLS, _rounds_at_each(tables, options), strict=True):
        raced = percent(seen["raced"], seen["rounds"])
        values: dict[str, Value] = {"a newcomer and three bots": level, "rounds": seen["rounds"]}
        values["with a race for the newcomer %"] = raced
        rows.append(Row(values, f"over {LEAST_RACE_PERCENT}%", raced > LEAST_RACE_PERCENT))
    return rows


def _blank_rounds(options: Options) -> list[Row]:
    tables = list(product(SKILLS.values(), PACES, SEATS))
    jobs = [([skill] * seats, Settings(pace=name)) for skill, name, seats in tables]
    tallies = _rounds_at_each(jobs, replace(options, quick=True))
    rows = []
    for level, skill in SKILLS.items():
        ours = (seen for (each, _, _), seen in zip(tables, tallies, strict=True) if each is skill)
        seen = sum(ours, Counter[str]())
        blank = percent(seen["blank"], seen["rounds"])
        values: dict[str, Value] = {"bots alone": level, "rounds": seen["rounds"], "blank %": blank}
        rows.append(Row(values, f"under {MOST_BLANK_PERCENT}%", blank < MOST_BLANK_PERCENT))
    return rows
