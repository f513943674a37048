"""Four modelled people play whole matches of Kems in real browsers, and every touch is judged."""

import sys
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory

from scripts.benchmarks.report import Figures, Options, Row, progress
from tests.kit.browser.chromium import chromium
from tests.kit.browser.driver import BrowserDriver
from tests.kit.browser.finger import now_ms
from tests.kit.driver import NAMES
from tests.kit.people.judge import REASON_WITHIN_MS, Outcome, Verdict, judge
from tests.kit.people.player import Player
from tests.kit.person import QUICK
from tests.kit.server import COMMAND

ONE_WAY_MS = (2, 10, 25, 50)
# Far rasher than people are, so that races and slips come up often.
RASH = replace(QUICK, think_ms=(100, 400), hunches=0.05, fumbles=0.4, false_starts=0.2, passes=0.5)
BETWEEN_PAUSES_MS, OUT_OF_REACH_MS = 25_000, 14_000


def _refused(code: str) -> Callable[[Verdict], bool]:
    return lambda verdict: verdict.refusal is not None and verdict.refusal.code == code


HARD_CASES: dict[str, Callable[[Verdict], bool]] = {
    "lost race": _refused("beaten"),
    "false start": _refused("false_start"),
    "put-down after a lost take": lambda v: v.touch.meant.verb == "discard" and not v.done,
    "a control arrived under the finger": lambda v: v.landed_on not in (None, v.touch.aimed_at),
    "double tap": lambda v: v.touch.second_tap,
    "link held": lambda v: v.touch.link_held,
    **{
        verb.replace("_", " "): lambda v, verb=verb: v.touch.meant.verb == verb
        for verb in ("call", "pass", "gesture", "play_on", "ready")
    },
}


def people(options: Options) -> Figures:
    """Modelled people in real browsers: does each touch do what was meant, or nothing?"""
    with (
        TemporaryDirectory(prefix="kems-") as folder,
        chromium() as browser,
        BrowserDriver(browser, Path(folder)) as party,
    ):
        party.command, party.animates = COMMAND, True
        players = [
            Player(party, name, RASH, ms, options.seed)
            for name, ms in zip(NAMES, ONE_WAY_MS, strict=False)
        ]
        _play(party, players, options.count(2_000, 200))
        party.wait(REASON_WITHIN_MS)
        names = {player.id: player.name for player in party.host.view.party.players}
        verdicts = [v for p in players for v in judge(p.name, p.touches, p.read_diary(), names)]
        faults = [*(each for each in verdicts if each.is_fault), *party.troubles()]
    print(*faults, sep="\n", file=sys.stderr)
    outcomes = Counter(verdict.outcome for verdict in verdicts)
    cases = {name: sum(map(is_one, verdicts)) for name, is_one in HARD_CASES.items()}
    total = Row({"outcome": "all", "touches": len(verdicts)}, "no fault", not faults)
    return Figures(
        [
            [*(Row({"outcome": each, "touches": outcomes[each]}) for each in Outcome), total],
            [Row({"hard case": name, "times": n}, "once", n > 0) for name, n in cases.items()],
        ]
    )


def _play(party: BrowserDriver, players: list[Player], touches: int) -> None:
    """Now and then somebody steps out of the Wi-Fi's reach, for so long that the game pauses."""
    party.does(party.host, "kems", "configure", settings={"target": 2, "gestures": True})
    leavers, leaves_ms, done = cycle(players), now_ms() + BETWEEN_PAUSES_MS, 0
    while done < touches:
        if party.host.view.game.stage in ("lobby", "match_over"):
            party.tries(party.host, "kems", "start")
        if now_ms() > leaves_ms:
            wifi, leaves_ms = next(leavers).wifi, now_ms() + OUT_OF_REACH_MS + BETWEEN_PAUSES_MS
            wifi.go_silent()
            party.timers.at(party.timers.now_ms + OUT_OF_REACH_MS, wifi.recover)
        player = min(players, key=Player.wake_ms)
        party.wait(max(0, player.wake_ms() - now_ms()))
        player.act()
        if (count := sum(len(each.touches) for each in players)) > done:
            done = count
            progress("people, touches", done, touches)
