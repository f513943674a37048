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
    ("newcomer and normal", [NEWCOMER, NORMAL], "normal", [NORMAL] * 2, (25, 100)),
]


def pace(options: Options) -> Figures:
    """Modelled people who never pass, at each pace and number of seats."""
    rows = []
    for name in PACES:
        tables = [[(QUICK, STEADY, NEWCOMER)[n % 3] for n in range(seats)] for seats in SEATS]
        tallies = _rounds_at_each([(each, Settings(pace=name)) for each in tables], options)
        seconds = [round(seen["round ms"] / seen["rounds"] / 1000) for seen in tallies]
        live = min(percent(seen["live ms"], seen["round ms"]) for seen in tallies)
        blank = max(percent(seen["blank"], seen["rounds"]) for seen in tallies)
        values: dict[str, Value] = {"pace": name, "seconds": f"{min(seconds)}-{max(seconds)}"}
        values |= {"live %": live, "blank %": blank}
        met = live >= LEAST_LIVE_PERCENT and blank < MOST_BLANK_PERCENT
        rows.append(Row(values, f"{LEAST_LIVE_PERCENT}%, {MOST_BLANK_PERCENT}%", met))
    return Figures([rows])


def bots(options: Options) -> Figures:
    """The bots against each other and a modelled newcomer."""
    raced, blank, rows = _newcomers_races(options), _blank_rounds(options), []
    for level in SKILLS:
        values: dict[str, Value] = {"bots": level, "raced %": raced[level], "blank %": blank[level]}
        met = raced[level] > LEAST_RACE_PERCENT and blank[level] < MOST_BLANK_PERCENT
        rows.append(Row(values, f"{LEAST_RACE_PERCENT}%, {MOST_BLANK_PERCENT}%", met))
    return Figures([_duels(options), rows])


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
        values: dict[str, Value] = {"pair": ours, "against": theirs}
        target = f"{least}%" if most == 100 else f"{least}-{most}%"
        rows.append(Row({**values, f"% of {matches} won": won}, target, least <= won <= most))
    return rows


def _newcomers_races(options: Options) -> dict[str, float]:
    """By level, the percent of rounds in which a newcomer among three bots meets a race."""
    tables = [((NEWCOMER, skill, skill, skill), Settings()) for skill in SKILLS.values()]
    tallies = zip(SKILLS, _rounds_at_each(tables, options), strict=True)
    return {level: percent(seen["raced"], seen["rounds"]) for level, seen in tallies}


def _blank_rounds(options: Options) -> dict[str, float]:
    """By level, the percent of rounds among bots alone in which the stock runs out."""
    blank: dict[str, float] = {}
    for level, skill in SKILLS.items():
        tables = [([skill] * seats, Settings(pace=name)) for name, seats in product(PACES, SEATS)]
        seen = sum(_rounds_at_each(tables, replace(options, quick=True)), Counter[str]())
        blank[level] = percent(seen["blank"], seen["rounds"])
    return blank
