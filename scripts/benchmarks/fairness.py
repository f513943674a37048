"""Whether the first finger wins, and how soon. In virtual time, figures follow from the seed."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from itertools import islice, product

from kems.engine.arbiter.link import CAP_MS
from scripts.benchmarks.report import Figures, Options, Row, Value, percent, percentile, progress
from scripts.benchmarks.trials import Trial, run_trials, side_by_side
from tests.kit.races import heats
from tests.kit.races.conditions import Conditions
from tests.kit.races.links import PHONES, TARGETED
from tests.kit.races.naps import GAPS_MS, run_naps
from tests.kit.races.race import ARRIVAL, JUDGES, OURS
from tests.kit.races.sockets import BY_ORDER_OF_ARRIVAL, socket_arena
from tests.kit.server import Server

ORDER_TARGETS = {1: (10_000, 95.0), 2: (10_000, 99.9), 5: (100_000, 100.0)}
"""By gap: how many races, and how many percent must be right."""
CHART_GAPS_MS = (5, 10, 20, 50, 100)
WAYS = ("eyes up", "cards on each phone")
SHARE_POINTS = 1.0
OVER_FLOOR_MS = {"good": (20, 45), "mixed": (35, 45), "bad": (35, 45)}
"""At p50 and at p99."""
NAPS_PER_PARTY = 20
SOCKET_TRIALS = {0: (10, 1_000, 99.5), PHONES // 2: (20, 300, 99.0), PHONES: (20, 300, 99.0)}
"""By how many phones poll: the gap, how many races, and how many percent must be right."""
SETTLE_MS = 5_000


def order(options: Options) -> Figures:
    """Takes and calls: the slowest phone against a random other."""
    trials = [
        Trial(heats.volleys, links, gap_ms, options.count(full, 300), target)
        for links, (gap_ms, (full, target)) in product(TARGETED, ORDER_TARGETS.items())
    ]
    trials += [Trial(heats.volleys, "lopsided", ms, options.count(500, 25)) for ms in (10, 20)]
    return _accuracy(trials, options, JUDGES)


def reveals(options: Options) -> Figures:
    """Races for a card that has just appeared."""
    trial = Trial(heats.reactions, "good", 5, options.count(5_000, 200), 99.8)
    return _accuracy(_on_targeted_links(trial), options)


def handsets(options: Options) -> Figures:
    """A new card, on handsets as unlike as published ones, with eyes up and without."""
    trials = {}
    for way, gap_ms in product(WAYS, CHART_GAPS_MS):
        conditions = Conditions(handsets=True, frames_per_s=(60,), eyes_up=way == WAYS[0])
        races = options.count(500, 50)
        trials[way, gap_ms] = Trial(heats.reactions, "mixed", gap_ms, races, None, conditions)
    run_trials(trials.values(), options)
    curves = {way: {ms: trials[way, ms].right() for ms in CHART_GAPS_MS} for way in WAYS}
    curves[ARRIVAL] = {ms: trials[WAYS[1], ms].right(ARRIVAL) for ms in CHART_GAPS_MS}
    rows = []
    for name, curve in curves.items():
        values: dict[str, Value] = {f"% right of {races}, at a gap of": name}
        rows.append(Row(values | {f"{gap_ms} ms": right for gap_ms, right in curve.items()}))
    return Figures([rows], curves)


def hardships(options: Options) -> Figures:
    """Slow phones, a stall that holds every link, and phones that have no WebSocket."""
    slow = Conditions(frames_per_s=(30, 60, 120), heard_late_ms=(2.0, 35.0))
    races = options.count(5_000, 200)
    trials = []

    def add(hardship: str, trial: Trial) -> None:
        trials.append(replace(trial, about={"with": hardship, "links": trial.links}))

    for links in ("good", "mixed"):
        add("slow phones", Trial(heats.reactions, links, 10, races, 99, slow))
    for links in ("good", "mixed"):
        add("stalls", Trial(heats.stalled_duels, links, 10, races, 99.9))
    for phones in (PHONES // 2, PHONES):
        polling = Conditions(polling=phones)
        add(f"{phones} polling", Trial(heats.volleys, "mixed", 20, races // 2, None, polling))
    return _accuracy(trials, options)


def recorded(options: Options) -> Figures:
    """Each recording given with --wifi, as the host's link and as each phone's own."""
    trials, races = [], options.count(10_000, 300)
    for path, whose in product(options.recordings, ("host", "phones")):
        conditions = Conditions(recording=path, hosts_recording=whose == "host")
        about: dict[str, Value] = {"recording": path.name.partition(".")[0], "link of": whose}
        trials.append(Trial(heats.volleys, "good", 5, races, 99.8, conditions, about))
    return _accuracy(trials, options)


def share(options: Options) -> Figures:
    """The slowest phone's share among equally quick players."""
    trials = _on_targeted_links(Trial(heats.scrambles, "good", 0, options.count(1_500, 100)))
    rows, target = [], f"{100 / PHONES:g}±{SHARE_POINTS:g}%"
    for trial in run_trials(trials, options):
        won = {name: percent(trial.tally.slowest_won[name], trial.races) for name in JUDGES}
        values: dict[str, Value] = {"links": trial.links, "races": trial.races}
        values |= {f"{name} %": won[name] for name in (OURS, ARRIVAL)}
        rows.append(Row(values, target, abs(won[OURS] - 100 / PHONES) <= SHARE_POINTS))
    return Figures([rows])


def delay(options: Options) -> Figures:
    """From touch to decision, beside the floor."""
    trials = _on_targeted_links(Trial(heats.lone_duels, "good", 20, options.count(10_000, 500)))
    rows = []
    for trial in run_trials(trials, options):
        values: dict[str, Value] = {"links": trial.links, "races": trial.races}
        allowed_ms, met = OVER_FLOOR_MS[trial.links], True
        for percentage, over_ms in zip((50, 99), allowed_ms, strict=True):
            ours_ms = percentile(trial.tally.delays_ms, percentage / 100)
            floor_ms = percentile(trial.tally.floors_ms, percentage / 100)
            values |= {f"p{percentage} ms": ours_ms, f"p{percentage} floor": floor_ms}
            met = met and ours_ms <= floor_ms + over_ms
        rows.append(Row(values, "+{}, +{}".format(*allowed_ms), met))
    return Figures([rows])


def sleep(options: Options) -> Figures:
    """The slowest phone falls asleep, and wakes."""
    rows, seeds = [], [f"{options.seed}/{party}" for party in range(options.count(10, 1))]
    for links in TARGETED:
        jobs = [partial(run_naps, links, NAPS_PER_PARTY, seed) for seed in seeds]
        naps = [nap for party in side_by_side(jobs, options) for nap in party]
        hold_ms = max(nap.longest_hold_ms for nap in naps)
        wrong = {gap: [nap.wrong for nap in naps if nap.gap_ms == gap] for gap in GAPS_MS}
        values: dict[str, Value] = {"links": links, "sleeps": len(naps)}
        values["longest hold, ms"] = round(hold_ms, 1)
        met = hold_ms <= CAP_MS and not any(wrong[max(GAPS_MS)])
        if links == "good":  # On other links, a stall cannot be told from the link's own delay.
            met = met and max(nap.stalls for nap in naps) <= 1
        for gap_ms, each in wrong.items():
            values[f"wrong, {gap_ms} ms apart"] = f"{sum(each)}/{len(each)}"
        rows.append(Row(values, "all", met))
    return Figures([rows])


def sockets(options: Options) -> Figures:
    """Real sockets and polls, through a delaying relay for each phone, on mixed links."""

    def count_right(server: Server, races: int, gap_ms: int, polling: int) -> int:
        right = 0
        with server, socket_arena(server, options.seed, "mixed", polling) as arena:
            arena.driver.wait(SETTLE_MS)
            for done, race in enumerate(islice(heats.volleys(arena, gap_ms), races), 1):
                right += race.winner is race.first
                progress("sockets, races", done, races)
        return right

    rows, few = [], options.count(100, 10)
    for polling, (gap_ms, full, target) in SOCKET_TRIALS.items():
        races = options.count(full, 50)
        right = count_right(Server(), races, gap_ms, polling)
        by_arrival = count_right(Server(prelude=BY_ORDER_OF_ARRIVAL), few, gap_ms, polling)
        values: dict[str, Value] = {"phones polling": polling, "gap, ms": gap_ms, "races": races}
        values[f"{OURS} %"] = percent(right, races)
        values[f"{ARRIVAL} %"] = percent(by_arrival, few)
        rows.append(Row(values, f"{target:g}%", percent(right, races) >= target))
    return Figures([rows])


def _accuracy(
    trials: Iterable[Trial], options: Options, judges: Iterable[str] = (OURS, ARRIVAL)
) -> Figures:
    return Figures([[trial.row(judges) for trial in run_trials(trials, options)]])


def _on_targeted_links(trial: Trial) -> list[Trial]:
    return [replace(trial, links=links) for links in TARGETED]
