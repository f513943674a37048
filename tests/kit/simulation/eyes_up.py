"""Eyes up in the simulation: what a table screen reports, and what a phone's corners send."""

from kems.engine.kems.actions import Discard, PutDown, Reach, Show, Take
from kems.engine.kems.view import KemsView, PlayView


def drawn(play: PlayView, now_ms: float) -> Show:
    """What a table screen shows at that instant."""
    cards = tuple(each.id if each and each.reveal_ms <= now_ms else None for each in play.slots)
    is_gripped = play.grip_ms is not None and play.grip_ms <= now_ms
    return Show(cards or (None,) * 4, play.grip_ms if is_gripped else None)  # type: ignore[arg-type]


class Corners:
    """Turns a touch that is meant for a card into a touch on the corner where that card lay."""

    def __init__(self) -> None:
        self._slots: dict[int, int] = {}
        self._are_shown = False

    def see(self, view: KemsView) -> None:
        play = view.match.play if view.match else None
        self._are_shown = bool(play and play.eyes_up and not play.head_start_ms)
        if play:
            self._slots |= {each.id: slot for slot, each in enumerate(play.slots) if each}
        if view.own and view.own.hold:
            self._slots[view.own.hold.placement] = view.own.hold.slot

    def touched(self, action: object) -> object:
        match action:
            case Take(placement, give) if self._are_shown:
                return Reach(self._slots[placement], give)
            case Discard(placement, card) if self._are_shown:
                return PutDown(self._slots[placement], card)
        return action
