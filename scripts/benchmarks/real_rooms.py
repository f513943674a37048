"""The sections in virtual time that add what a real room has to the modelled links."""

from scripts.benchmarks import heats
from scripts.benchmarks.heats import STALLS_MS, Tally
from scripts.benchmarks.profiles import PHONES
from scripts.benchmarks.races import ARRIVAL, OURS
from scripts.benchmarks.report import Figures, Options, Row, Value, percent
from scripts.benchmarks.rooms import Conditions
from scripts.benchmarks.trials import Trial, accuracy, run_trials

WAYS = {"eyes up": True, "cards on each phone": False}
HANDSETS_GAP_MS, EYES_UP_RIGHT = 20, 99.0
FRAMES_GAP_MS, FRAMES_RIGHT = 10, 99.0
STALLS_GAP_MS, STALLS_RIGHT = 10, 99.9
RECORDED_GAP_MS, RECORDED_RIGHT = 5, 99.8
POLLING_GAP_MS = 20


def handsets(options: Options) -> Figures:
    """A new card, on handsets as unlike as published ones, with eyes up and without."""
    trials = {
        (way, phones): Trial(
            heats.reactions,
            "mixed",
            HANDSETS_GAP_MS,
            options.count(10_000 if phones == "modelled" else 2_000, 200),
            Conditions(handsets=phones == "modelled", frames_per_s=(60,), eyes_up=eyes_up),
        )
        for way, eyes_up in WAYS.items()
        for phones in ("identical", "modelled")
    }
    tallies = run_trials("handsets", trials, options)
    rows = [
        accuracy(
            {"way of playing": way, "handsets": phones, "gap, ms": HANDSETS_GAP_MS},
            tally,
            EYES_UP_RIGHT if WAYS[way] and phones == "modelled" else None,
        )
        for (way, phones), tally in tallies.items()
    ]
    headline = [
        Row(
            {
                f"A new card, fingers {HANDSETS_GAP_MS} ms apart": way.capitalize(),
                "Identical phones": _share(tallies[way, "identical"], OURS),
                "Phones as unlike as real ones": _share(tallies[way, "modelled"], OURS),
                "Those, by order of arrival": _share(tallies[way, "modelled"], ARRIVAL),
            }
        )
        for way in WAYS
    ]
    return Figures([rows], headline=headline)


def frames(options: Options) -> Figures:
    """A new card, on phones of 30, 60 and 120 frames a second that hear of touches late."""
    room = Conditions(frames_per_s=(30, 60, 120), heard_late_ms=(2.0, 35.0))
    trials = {
        profile: Trial(heats.reactions, profile, FRAMES_GAP_MS, options.count(5_000, 200), room)
        for profile in ("good", "mixed")
    }
    return _by_links("frames", trials, {"gap, ms": FRAMES_GAP_MS}, FRAMES_RIGHT, options)


def stalls(options: Options) -> Figures:
    """The host's Wi-Fi holds every link at once."""
    trials = {
        profile: Trial(heats.stalled_duels, profile, STALLS_GAP_MS, options.count(5_000, 200))
        for profile in ("good", "mixed")
    }
    about: dict[str, Value] = {"stall, ms": "{:,g} to {:,g}".format(*STALLS_MS)}
    return _by_links("stalls", trials, about | {"gap, ms": STALLS_GAP_MS}, STALLS_RIGHT, options)


def recorded(options: Options) -> Figures:
    """Each recording given with --wifi, as the host's link and as each phone's own."""
    trials = {
        (path, whose): Trial(
            heats.volleys,
            "good",
            RECORDED_GAP_MS,
            options.count(10_000, 300),
            Conditions(recording=path, hosts_recording=whose == "the host's link"),
        )
        for path in options.recordings
        for whose in ("the host's link", "each phone's own")
    }
    rows = [
        accuracy(
            {"recording": path.name.partition(".")[0], "as": whose, "gap, ms": RECORDED_GAP_MS},
            tally,
            RECORDED_RIGHT,
        )
        for (path, whose), tally in run_trials("recorded", trials, options).items()
    ]
    return Figures([rows])


def polls(options: Options) -> Figures:
    """Some or all phones have no WebSocket, and poll."""
    races = options.count(2_500, 200)
    trials = {
        polling: Trial(heats.volleys, "mixed", POLLING_GAP_MS, races, Conditions(polling=polling))
        for polling in (PHONES // 2, PHONES)
    }
    rows = [
        accuracy({"links": "mixed", "phones that poll": polling, "gap, ms": POLLING_GAP_MS}, tally)
        for polling, tally in run_trials("polls", trials, options).items()
    ]
    return Figures([rows])


def _by_links(
    name: str, trials: dict[str, Trial], about: dict[str, Value], target: float, options: Options
) -> Figures:
    tallies = run_trials(name, trials, options).items()
    return Figures([[accuracy({"links": links, **about}, each, target) for links, each in tallies]])


def _share(tally: Tally, judge: str) -> str:
    return f"{percent(tally.right[judge], tally.races):g}%"
