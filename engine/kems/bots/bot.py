"""A player that gets one seat's view and the public events, and has a person's limits.

It is never told of a refusal. So after each action it waits until the action must have been
decided, looks at the view again, and does whatever still needs doing.
"""

from dataclasses import replace
from math import sqrt

from kems.engine.chance import chance
from kems.engine.game import BotLevel
from kems.engine.kems.bots.calls import Caller
from kems.engine.kems.bots.cards import Collector
from kems.engine.kems.bots.codebreaker import Codebreaker
from kems.engine.kems.bots.levels import COACH, SKILLS, Skill
from kems.engine.kems.bots.memory import CardMemory, revealed
from kems.engine.kems.bots.signs import Signaller
from kems.engine.kems.lineup import FEWEST_PLAYERS
from kems.engine.kems.outcomes import KemsEvent
from kems.engine.kems.view import KemsView, MatchView, OwnView, PlayView

ONE_FINGER_MS = 200  # This is the least time between two actions.
GO_MS = 700  # A bot waits this long after calls open or a pause ends.


class KemsBot:
    def __init__(self, skill: Skill, seed: str) -> None:
        self._skill, self._seed = skill, seed
        self._codes = Codebreaker(skill.catches_on_after)
        self._round: _Round | None = None
        self._rounds_played = 0

    def see(self, view: KemsView, events: tuple[KemsEvent, ...], now_ms: float) -> None:
        match, own = view.match, view.own
        if match and own and match.play:
            if self._round is None or self._round.number != match.round:
                self._rounds_played += 1
                seed = f"{self._rounds_played}/{self._seed}"
                skill = COACH if match.lesson else self._skill.at_pace(view.settings.pace)
                self._round = _Round(skill, seed, self._codes, match, match.play, own)
            self._round.see(match, match.play, own, events, now_ms)
            return
        if view.stage != "round_over":
            self._codes = Codebreaker(self._skill.catches_on_after)
        elif self._round and match and match.result:
            self._codes.review(self._round.caller.faces, match.result, now_ms)
        self._round = None

    def wake_ms(self) -> float | None:
        return self._round.wake_ms() if self._round else None

    def act(self, now_ms: float) -> object | None:
        return self._round.act(now_ms) if self._round else None


def make_bot(level: BotLevel, seed: str) -> KemsBot:
    return KemsBot(SKILLS[level], seed)


class _Round:
    """All that is forgotten at the next deal."""

    def __init__(
        self,
        skill: Skill,
        seed: str,
        codes: Codebreaker,
        match: MatchView,
        play: PlayView,
        own: OwnView,
    ) -> None:
        self.number = match.round
        # In a lesson a bot calls only on the learner's sign. The other calls are the learner's.
        self._may_call = match.lesson in (None, "sign")
        self._play, self._own, self._paused = play, own, False
        self._free_ms = 0.0
        rng = chance(seed, "bot")
        # The more people there are to watch, the more the bot misses.
        skill = replace(skill, watches=skill.watches * sqrt(FEWEST_PLAYERS / len(match.seats)))
        self._memory = CardMemory(skill, rng)
        self._collector = Collector(skill, rng, self._memory, deals=match.dealer == own.seat)
        self._signaller = Signaller(skill, rng)
        self.caller = Caller(skill, rng, self._memory, codes, len(match.scores))

    def see(
        self,
        match: MatchView,
        play: PlayView,
        own: OwnView,
        events: tuple[KemsEvent, ...],
        now_ms: float,
    ) -> None:
        if self._paused and not match.pause:
            self._free_ms = now_ms + GO_MS
        for event in events:
            self._witness(event, own, now_ms)
        self._play, self._own, self._paused = play, own, match.pause is not None
        self._collector.see(play, own, len(match.scores), now_ms)
        self._signaller.see(play, own, now_ms)

    def wake_ms(self) -> float | None:
        due = [
            ms
            for ms in (self._call_ms(), self._collector.due_ms, self._signaller.due_ms)
            if ms is not None
        ]
        return max(min(due), self._free_ms) if due and not self._paused else None

    def act(self, now_ms: float) -> object | None:
        wake_ms = self.wake_ms()
        if wake_ms is None or now_ms < wake_ms:
            return None
        play, own = self._play, self._own
        for placement in revealed(play.slots, now_ms):
            self._memory.forget(placement.card)
        action: object | None
        if _has_come(self._call_ms(), now_ms):
            action = self.caller.act(play, own, now_ms)
        elif _has_come(self._collector.due_ms, now_ms):
            action = self._collector.act(play, own, now_ms)
        else:
            action = self._signaller.act(own, now_ms)
        self._free_ms = now_ms + (ONE_FINGER_MS if action else 1)
        return action

    def _call_ms(self) -> float | None:
        due_ms, open_ms = self.caller.due_ms, self._play.calls_open_ms
        if due_ms is None or open_ms is None or not self._may_call:
            return None
        return max(due_ms, open_ms + GO_MS)

    def _witness(self, event: KemsEvent, own: OwnView, now_ms: float) -> None:
        if event.kind == "sweep":
            self._memory.saw_sweep(each.card for each in revealed(self._play.slots, now_ms))
        elif event.verdict:
            self.caller.heard(event.verdict, own)
        elif event.kind == "take" and event.seat is not None and event.card:
            self._memory.saw_go(event.card, event.seat)
            self.caller.saw_take(event.seat, own, now_ms)
        elif event.gesture and event.seat is not None:
            shown_ms = max(now_ms, event.reveal_ms or now_ms)
            self.caller.saw_gesture(event.seat, event.gesture, own, shown_ms)


def _has_come(due_ms: float | None, now_ms: float) -> bool:
    return due_ms is not None and due_ms <= now_ms
