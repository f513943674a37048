"""How the touches came out, how often each hard case came up, and the faults in words."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise

from scripts.benchmarks.report import Row, markdown
from tests.kit.people.diary import View
from tests.kit.people.judge import Outcome, Verdict


def _refused(verdict: Verdict, verb: str, code: str) -> bool:
    refusal = verdict.refusal
    return verdict.touch.meant.verb == verb and refusal is not None and refusal.code == code


def _noted(note: str) -> Callable[[Verdict], bool]:
    return lambda verdict: verdict.touch.note == note


def _too_late_to(verb: str) -> Callable[[Verdict], bool]:
    return lambda v: v.touch.meant.verb == verb and v.touch.meant not in v.done


def _followed_up_in_vain(verdict: Verdict) -> bool:
    return verdict.touch.note == "follow-up" and verdict.touch.meant not in verdict.done


def _met_another_control(verdict: Verdict) -> bool:
    return verdict.landed_on not in (None, verdict.touch.aimed_at)


TOUCH_CASES: dict[str, Callable[[Verdict], bool]] = {
    "lost race, with a mark": lambda v: _refused(v, "take", "beaten") and bool(v.touch.meant.give),
    "lost race, with no mark": lambda v: _refused(v, "take", "beaten") and not v.touch.meant.give,
    "follow-up without waiting": _noted("follow-up"),
    "follow-up to a take that failed": _followed_up_in_vain,
    "slow put-down": _noted("slow put-down"),
    "false start": lambda v: _refused(v, "take", "false_start"),
    "a control arrived under the finger": _met_another_control,
    "Play on, too soon or too late": _too_late_to("play_on"),
    "double tap": lambda v: v.touch.second_tap,
    "uplink held": lambda v: v.touch.held == "up",
    "downlink held": lambda v: v.touch.held == "down",
    "both held": lambda v: v.touch.held == "both",
    "wrong call": _noted("wrong call"),
    "pass": _noted("pass"),
    "gesture": _noted("gesture"),
}
TABLE_CASES: dict[str, Callable[[View, View], bool]] = {
    "pause": lambda old, new: new.paused and not old.paused,
    "round end": lambda old, new: new.stage == "round_over" != old.stage,
    "match end": lambda old, new: new.stage == "match_over" != old.stage,
    "Play again": lambda old, new: old.stage == "match_over" != new.stage,
}


@dataclass(frozen=True)
class Report:
    verdicts: list[Verdict]
    views: list[list[View]]
    """Each phone's."""
    errors: list[str]
    """Raised on a page or in the server."""

    @property
    def faults(self) -> list[str]:
        return [self._in_words(each) for each in self.verdicts if each.is_fault] + self.errors

    @property
    def outcomes(self) -> Counter[Outcome]:
        return Counter(verdict.outcome for verdict in self.verdicts)

    @property
    def cases(self) -> dict[str, int]:
        cases = {name: sum(map(is_one, self.verdicts)) for name, is_one in TOUCH_CASES.items()}
        for name, is_one in TABLE_CASES.items():
            cases[name] = max(sum(is_one(*step) for step in pairwise(v)) for v in self.views)
        return cases

    @property
    def never_came_up(self) -> list[str]:
        return [name for name, count in self.cases.items() if not count]

    def __str__(self) -> str:
        outcomes = [Row({"outcome": each, "touches": self.outcomes[each]}) for each in Outcome]
        cases = [Row({"hard case": name, "times": count}) for name, count in self.cases.items()]
        missing = [f"Never came up: {name}" for name in self.never_came_up]
        total = f"{len(self.verdicts):,} touches, {len(self.faults):,} faults"
        parts = ["\n".join(self.faults), markdown(outcomes), markdown(cases), "\n".join(missing)]
        return "\n\n".join(filter(None, [*parts, total]))

    def _in_words(self, verdict: Verdict) -> str:
        touch = verdict.touch
        seconds = (touch.at_ms - self.verdicts[0].touch.at_ms) / 1000
        how = [f"{touch.at_ms - touch.seen.at_ms:.0f} ms after looking", touch.note]
        how += ["second tap" * touch.second_tap, f"link held {touch.held}" * bool(touch.held)]
        met = verdict.landed_on or "no control"
        did = " and ".join(map(str, verdict.done)) or "nothing"
        refused = f" (refused: {verdict.refusal.code})" if verdict.refusal else ""
        told = " / ".join(f'"{words}"' for words in verdict.news) or "nothing"
        return (
            f"At {seconds:.1f} s {verdict.who} meant to {touch.meant} "
            f"({', '.join(filter(None, how))}). The finger met {met}, "
            f"and what it did was: {did}{refused}. The news said {told}."
        )
