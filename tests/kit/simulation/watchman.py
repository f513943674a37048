"""A virtual world that checks every state that is saved and every message that leaves."""

import re
from pathlib import Path

import msgspec
from msgspec import Struct

from kems.engine.codenames.state import CodenamesState
from kems.engine.game import PlayerId
from kems.engine.kems.cards import DECK
from kems.engine.kems.state import KemsState
from kems.server.groups.stored_group import StoredGroup
from kems.server.store.store import Store
from kems.server.tables import saving
from kems.server.tables.messages import Reply, View
from kems.server.tables.sitting import Sitting
from tests.kit.simulation.judge import Judge
from tests.kit.simulation.ledger import Ledger
from tests.kit.simulation.promises import require
from tests.kit.virtual.world import World

CARD = re.compile(r'"([2-9TJQKA][SHDC])"')
ALL_CARDS = sorted(DECK)


class Killed(BaseException):
    """The process dies at the very moment it tells a screen something."""


class Watchman(World):
    def __init__(self, folder: Path, seed: object) -> None:
        self.secrets: list[str] = []
        self.dies_at_next_word = self.is_down = False
        self.steps = 0
        self.frozen_until_ms = 0.0
        self._unread: list[tuple[str, str, object]] = []
        self.judge = Judge(lambda: self.now_ms, self._table_lag_ms)
        self.ledger = Ledger()
        self.touched_ms: dict[int, float] = {}
        """When the finger landed, by the `id` of each ask's payload."""
        self._acknowledged: set[tuple[str, int | None]] = set()
        self._checked: KemsState | None = None
        self._at_death: object = None
        self._watched: str | None = None
        super().__init__(folder, seed)
        self.secrets += [self.tables.host_key, self.table.record.key, self.table.sitting.seed]

    def start_server(self, fresh: bool = False) -> None:
        if self._at_death is not None:
            with Store(self._folder) as store:
                book, [record] = StoredGroup.present(store, self.rng), saving.saved_records(store)
                found = _essence(book, saving.saved_sitting(book, record))
            require(found == self._at_death, "nothing told is lost")
        self.is_down = False
        super().start_server(fresh)
        flush, tick = self.tables.store.flush, self.connections.tick

        def checked_flush() -> None:
            self.steps += 1
            self._check_state()
            self.ledger.check(self.table.sitting, self.tables.house.stored_group)
            flush()

        self.tables.store.flush = checked_flush  # type: ignore[method-assign]
        self.connections.tick = lambda: (  # type: ignore[method-assign]
            self.frozen_until_ms + 1 if self.now_ms < self.frozen_until_ms else tick()
        )

    def stop_server(self) -> None:
        self._at_death = _essence(self.tables.house.stored_group, self.table.sitting)
        self.is_down, self.dies_at_next_word = True, False
        super().stop_server()

    def receive(self, connection: str, event: str, payload: object) -> None:
        if self._unread or self.now_ms < self.frozen_until_ms:
            self._unread.append((connection, event, payload))
            if len(self._unread) == 1:
                self.at(self.frozen_until_ms, self._thaw)
            return
        self.judge.touched_ms = self.touched_ms.get(id(payload)) if event == "ask" else None
        try:
            super().receive(connection, event, payload)
        finally:
            self.judge.touched_ms = None

    def send(self, connection: str, event: str, message: Struct) -> None:
        screen = self.table.screens.get(connection) if event != "pulse" else None
        if screen and not self.is_down:
            self._check_state()
            if isinstance(message, View):
                self._check_view(message, self.table.sitting.party.owners.get(screen.device))
            if isinstance(message, Reply) and message.refusal is None:
                require((screen.device, message.id) not in self._acknowledged, "applied once")
                self._acknowledged.add((screen.device, message.id))
            if self.dies_at_next_word:
                super().send(connection, event, message)
                self.stop_server()
                raise Killed
        super().send(connection, event, message)

    def _thaw(self) -> None:
        """One socket at a time, each to its end."""
        unread, self._unread = sorted(self._unread, key=lambda each: each[0]), []
        for message in unread:
            self.receive(*message)

    def _table_lag_ms(self) -> float:
        """The table's clock stands still while the server is down or asleep."""
        return self.now_ms - self.table.clock.now_ms if self.tables.by_code else 0.0

    def _check_state(self) -> None:
        state: KemsState = self.table.sitting.states["kems"]
        if state is self._checked:
            return
        self._checked, dealt = state, state.round
        if dealt.eyes_up and state.stage == "play":
            # Nobody chooses a screen at these parties, and its two screens stand differently.
            self._watched = self._watched or state.table_screen
            require(state.table_screen == self._watched, "no other table screen takes over")
        if dealt.hands:
            table = [placement.card for placement in state.layout.slots if placement]
            held = [card for hand in dealt.hands for card in hand]
            cards = sorted([*dealt.stock, *dealt.swept, *table, *held])
            require(cards == ALL_CARDS, "no card is lost or doubled")

    def _check_view(self, view: View, player: PlayerId | None) -> None:
        text, state = msgspec.json.encode(view).decode(), self.table.state
        require(not any(secret in text for secret in self.secrets), "tokens and keys stay secret")
        require(view.device.player == player, "a screen is shown its own seat")
        if isinstance(state, KemsState):
            _check_kems_view(state, player, view, text)
        else:
            _check_codenames_view(state, player, view)


def _essence(book: StoredGroup, sitting: Sitting | None) -> object:
    return sitting and (dict(sitting.states), sitting.party, book.group, book.standings())


def _check_kems_view(state: KemsState, player: PlayerId | None, view: View, text: str) -> None:
    own_seat = state.seat_of(player)
    hidden = set(state.round.stock)
    if state.stage == "play":
        others = (hand for seat, hand in enumerate(state.round.hands) if seat != own_seat)
        hidden.update(card for hand in others for card in hand)
        hidden -= {card for proof in state.round.proofs for card in proof.cards}
        hidden -= {event.card for event in view.events} & set(state.round.shown)
    require(hidden.isdisjoint(CARD.findall(text)), "hands and the stock stay secret")
    for team, pact in enumerate(state.match.pacts if state.in_match else ()):
        if pact.sign.text and (own_seat is None or state.team_of(own_seat) != team):
            require(f'"{pact.sign.text}"' not in text, "signs stay secret")


def _check_codenames_view(state: CodenamesState, player: PlayerId | None, view: View) -> None:
    board, seat = state.live_board, state.seat_of(player)
    if board and not (seat and seat.role == "spymaster"):
        shown = {number for number, card in enumerate(view.game.board.cards) if card.role}
        require(shown == set(board.covered), "the key stays secret")
