"""The judge's own standings, kept by device and from the games' states alone.

It reads no result, credit or person of the server's. After every save the two must agree.
"""

from collections import Counter
from dataclasses import dataclass, field

from kems.engine.codenames.state import CodenamesState
from kems.engine.kems.state import KemsState
from kems.server.groups.stored_group import StoredGroup
from kems.server.tables.sitting import Sitting
from tests.kit.simulation.promises import require

COUNTED = ("played", "wins", "right_calls", "wrong_calls")


@dataclass
class _Match:
    sides: dict[str, object] = field(default_factory=dict)
    """By device: where it played last."""
    holders: set[str] = field(default_factory=set)
    """The devices that can win: in Kems, those that hold their own seats."""
    calls: dict[object, tuple[str | None, str | None]] = field(default_factory=dict)
    """Each call's device, and what it counts as."""
    winning: set[object] | None = None
    """The sides that won, once the match is over."""


class Ledger:
    def __init__(self) -> None:
        self.seen = Counter[str]()
        self._matches: dict[tuple[str, int], _Match] = {}
        self._devices: dict[int, str] = {}

    def check(self, sitting: Sitting, book: StoredGroup) -> None:
        self._devices |= {player: device for device, player in sitting.party.owners.items()}
        if isinstance(sitting.state, KemsState):
            self._follow_kems(sitting.state)
        else:
            self._follow_codenames(sitting.state)
        theirs = Counter[tuple[str, str]]()
        for _, totals in book.tonight:
            (device,) = book.group.people[totals.person].devices
            theirs.update({(device, deed): getattr(totals, deed) for deed in COUNTED})
        require(+theirs == self._standings(), "the standings equal the judge's ledger")

    def finished(self) -> Counter[str]:
        over = (name for (name, _), match in self._matches.items() if match.winning is not None)
        return Counter(f"{name} in the ledger" for name in over) + self.seen

    def _standings(self) -> Counter[tuple[str, str]]:
        counts = Counter[tuple[str, str]]()
        for match in self._matches.values():
            if match.winning is not None:
                counts.update((device, "played") for device in match.sides)
                counts.update((d, "wins") for d in match.holders if match.sides[d] in match.winning)
                counts.update((d, deed) for d, deed in match.calls.values() if d and deed)
        return counts

    def _follow_kems(self, state: KemsState) -> None:
        if state.stage == "lobby":
            return
        name = "kemps" if state.match.rules == "kemps" else "kems"
        match = self._matches.setdefault((name, state.match.number), _Match())
        scores, dealt = state.match.scores, state.round
        seats = {self._devices.get(p): seat for seat, p in enumerate(state.match.players)}
        match.sides |= {device: seat % len(scores) for device, seat in seats.items() if device}
        # A call that has just counted was made by whoever held the seat before this step.
        if dealt.call and dealt.call.verdict.points > 0:
            caller = self._person(match, dealt.call.winner.player)
            match.calls.setdefault(("round", dealt.number), (caller, "right_calls"))
        for slip in dealt.penalties:
            caller, _ = match.calls.get(slip.id, (self._person(match, slip.finger.player), None))
            match.calls[slip.id] = (caller, None if slip.taken_back else "wrong_calls")
        if state.in_match:
            self.seen["a finished match was reopened"] += match.winning is not None
            people = (each.id for each in state.members if not each.bot)
            match.holders = {self._devices[p] for p in people if p in state.match.players}
            match.winning = None
        else:
            best = {team for team, score in enumerate(scores) if score == max(scores)}
            match.winning = set() if len(best) == len(scores) else set(best)

    def _person(self, match: _Match, player: int) -> str | None:
        device = self._devices.get(player)
        return device if device in match.holders else None

    def _follow_codenames(self, state: CodenamesState) -> None:
        if state.board is None:
            return
        match = self._matches.setdefault(("codenames", state.boards_dealt), _Match())
        if state.board.outcome:
            match.holders, match.winning = set(match.sides), {state.board.outcome.winner}
        else:
            match.sides |= {self._devices[s.player]: s.team for s in state.seats if s.present}
