"""Whole matches among modelled people and bots: the pace of play, and the bots' strength."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import product

from kems.engine.kems.bots.levels import SKILLS
from kems.engine.kems.state import Settings
from kems.engine.kems.timing import PACES
from scripts.benchmarks.report import Figures, Options, Row, Value, percent
from scripts.benchmarks.trials import side_by_side
from tests.kit.person import NEWCOMER, QUICK, STEADY
from tests.kit.virtual.tally import Seats, tally_match

SEATS = (4, 6, 8, 10)
LEAST_LIVE_PERCENT = 75
MOST_BLANK_PERCENT = 5
LEAST_RACE_PERCENT = 50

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


def _rounds(seats: Seats, settings: Settings, rounds: int, seed: str) -> Counter[str]:
    tally = Counter[str]()
    while (done := tally["rounds"]) < rounds:
        tally += tally_match(seats, f"{seed}/{len(seats)}/{done}", settings, rounds - done)
    return tally


def _rounds_at_each(
    tables: Sequence[tuple[Seats, Settings]], options: Options
) -> list[Counter[str]]:
    rounds = options.count(500, 50)
    return side_by_side([partial(_rounds, *each, rounds, options.seed) for each in tables], options)


def _wins(ours: Seats, theirs: Seats, matches: int, seed: str) -> int:
    wins = 0
    for number in range(matches):
        side = number % 2  # the first team deals first, so the pairs take turns at being it
        seats = (*theirs, *ours) if side else (*ours, *theirs)
        wins += tally_match(seats, f"{seed}/{number}", Settings())[f"team {side}"]
    return wins


def _duels(options: Options) -> list[Row]:
    matches, rows = options.count(500, 50), []
    jobs = [partial(_wins, duel[1], duel[3], matches, options.seed) for duel in DUELS]
    results = side_by_side(jobs, options)
    for (ours, _, theirs, _, (least, most)), wins in zip(DUELS, results, strict=True):
        won = percent(wins, matches)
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
