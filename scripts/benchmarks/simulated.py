"""The sections that run in virtual time. Their figures follow from the seed alone."""

from functools import partial

from kems.engine.arbiter.link import CAP_MS
from scripts.benchmarks import heats
from scripts.benchmarks.heats import Heats, Tally
from scripts.benchmarks.naps import GAPS_MS, run_naps
from scripts.benchmarks.profiles import PHONES, PROFILES, TARGETED
from scripts.benchmarks.races import ARRIVAL, JUDGES, OURS
from scripts.benchmarks.report import Figures, Options, Row, Value, percent, percentile
from scripts.benchmarks.trials import RACES_PER_PARTY, Trial, accuracy, gather, run_trials

NAPS_PER_PARTY = 20

ORDER_TARGETS = {1: (10_000, 95.0), 2: (10_000, 99.9), 5: (100_000, 100.0)}
"""By gap: how many races, and how many percent must be right."""
CHART_GAPS_MS = (*ORDER_TARGETS, 10, 20, 50, 100, 200)
REACTION_GAP_MS = 5
REACTIONS_RIGHT = 99.8
SHARE_POINTS = 1.0
OVER_FLOOR_MS = {"good": (20, 45), "mixed": (35, 45), "bad": (35, 45)}
"""At p50 and at p99."""


def order(options: Options) -> Figures:
    """Takes and calls: the slowest phone against a random other."""
    counts = {
        (profile, gap_ms): options.count(ORDER_TARGETS[gap_ms][0], 300)
        if profile in TARGETED and gap_ms in ORDER_TARGETS
        else options.count(500, 25)
        for profile in PROFILES
        for gap_ms in CHART_GAPS_MS
    }
    tallies = _race("order", heats.volleys, counts, options)
    rows = [
        _accuracy(profile, gap_ms, tallies[profile, gap_ms], ORDER_TARGETS[gap_ms][1])
        for profile in TARGETED
        for gap_ms in ORDER_TARGETS
    ]
    rows += [_accuracy("lopsided", gap_ms, tallies["lopsided", gap_ms]) for gap_ms in (5, 10, 20)]
    curves = {
        profile: {
            judge: {
                gap_ms: percent(tally.right[judge], tally.races)
                for (each, gap_ms), tally in tallies.items()
                if each == profile
            }
            for judge in JUDGES
        }
        for profile in PROFILES
    }
    mixed = {gap_ms: tallies["mixed", gap_ms] for gap_ms in (5, 1)}
    headline = [
        Row(
            {
                "A card that lies still, identical phones": f"Fingers {gap_ms} ms apart",
                "First finger wins": f"{tally.right[OURS]:,} of {tally.races:,}",
                "By order of arrival": f"{percent(tally.right[ARRIVAL], tally.races):.0f}%",
            }
        )
        for gap_ms, tally in mixed.items()
    ]
    return Figures([rows], curves, headline)


def reveals(options: Options) -> Figures:
    """Races for a card that has just appeared."""
    counts = _per_profile(REACTION_GAP_MS, 5_000, 200, options)
    return Figures(
        [
            [
                _accuracy(profile, gap_ms, tally, REACTIONS_RIGHT if profile in TARGETED else None)
                for (profile, gap_ms), tally in _race(
                    "reveals", heats.reactions, counts, options
                ).items()
            ]
        ]
    )


def share(options: Options) -> Figures:
    """The slowest phone's share among equally quick players."""
    rows = []
    tallies = _race("share", heats.scrambles, _per_profile(0, 1_500, 100, options), options)
    for (profile, _), tally in tallies.items():
        shares = {f"{name} %": percent(tally.slowest_won[name], tally.races) for name in JUDGES}
        values: dict[str, Value] = {"links": profile, "races": tally.races, **shares}
        met = abs(shares[f"{OURS} %"] - 100 / PHONES) <= SHARE_POINTS
        target = f"{100 / PHONES:g} ± {SHARE_POINTS:g}%"
        rows.append(Row(values, target, met) if profile in TARGETED else Row(values))
    return Figures([rows])


def delay(options: Options) -> Figures:
    """From touch to decision, beside the floor."""
    rows = []
    tallies = _race("delay", heats.lone_duels, _per_profile(20, 10_000, 500, options), options)
    for (profile, _), tally in tallies.items():
        timed = {"floor": tally.floors_ms, **tally.delays_ms}
        for place, (name, part) in enumerate((("p50", 0.5), ("p99", 0.99))):
            figures = {f"{judge} ms": percentile(each, part) for judge, each in timed.items()}
            values: dict[str, Value] = {"links": profile, "races": tally.races, "at": name}
            if profile in TARGETED:
                allowed_ms = OVER_FLOOR_MS[profile][place]
                met = figures[f"{OURS} ms"] <= figures["floor ms"] + allowed_ms
                rows.append(Row({**values, **figures}, f"floor + {allowed_ms}", met))
            else:
                rows.append(Row({**values, **figures}))
    return Figures([rows])


def sleep(options: Options) -> Figures:
    """The slowest phone falls asleep, and wakes."""
    parties = range(options.count(10, 1))
    jobs = [
        (profile, partial(run_naps, profile, NAPS_PER_PARTY, f"{options.seed}/{party}"))
        for profile in TARGETED
        for party in parties
    ]
    rows = []
    for profile, naps in gather("sleep", jobs, options).items():
        values: dict[str, Value] = {"links": profile, "sleeps": naps.races.total()}
        values["longest hold, ms"] = round(naps.longest_hold_ms, 1)
        met = naps.longest_hold_ms <= CAP_MS and not naps.wrong[max(GAPS_MS)]
        target = f"{CAP_MS:g} ms, none wrong at {max(GAPS_MS)} ms"
        if profile == "good":  # on other links a stall cannot be told from the link's own delay
            values["most stalls in one sleep"] = naps.most_stalls
            met, target = met and naps.most_stalls <= 1, f"one stall, {target}"
        for gap_ms in GAPS_MS:
            wrong = f"{naps.wrong[gap_ms]} of {naps.races[gap_ms]}"
            values[f"wrong after waking, {gap_ms} ms apart"] = wrong
        rows.append(Row(values, target, met))
    return Figures([rows])


def _accuracy(profile: str, gap_ms: int, tally: Tally, target: float | None = None) -> Row:
    return accuracy({"links": profile, "gap, ms": gap_ms}, tally, target)


def _per_profile(
    gap_ms: int, full: int, quick: int, options: Options
) -> dict[tuple[str, int], int]:
    return {
        (profile, gap_ms): options.count(full if profile in TARGETED else RACES_PER_PARTY, quick)
        for profile in PROFILES
    }


def _race(
    name: str, kind: Heats, counts: dict[tuple[str, int], int], options: Options
) -> dict[tuple[str, int], Tally]:
    trials = {key: Trial(kind, *key, count) for key, count in counts.items()}
    return run_trials(name, trials, options)
