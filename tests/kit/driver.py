"""Taking a party through its steps, written once for every back end.

A back end supplies screens and a way to wait: `virtual/` in virtual time, and `sockets/` at a real
process. The steps go by what the screens are shown, and by nothing else.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, Generic, TypeVar

from kems.server.tables.messages import Reply
from tests.kit.handset import Handset, Timers

P = TypeVar("P", bound=Handset)

NAMES = ("Ada", "Bo", "Cato", "Dina", "Eli", "Finn", "Gro", "Hans", "Ida", "Jon")
ENDLESS_AND_STILL = {"target": None, "sweep_after_s": None, "sweep_when_quiet": False}
"""Settings for a match of Kems in which nothing happens unless somebody asks for it."""
STEP_MS = 10
PATIENCE_MS = 30_000


def kems_play(phone: Handset) -> Any:
    """The cards on the table, while the game is on and not paused."""
    match = phone.view.game.match
    return match.play if match and not match.pause else None


class Driver(ABC, Generic[P]):
    timers: Timers
    host: P
    phones: list[P]
    """The people whom `seat` joined. Steps for the whole party go through these phones."""

    @abstractmethod
    def new_screen(self, code: str | None, key: str | None, **link: Any) -> P:
        """A screen that is not yet connected. With no code, it is for the first table."""

    @abstractmethod
    def reconnect(self, *phones: P) -> None:
        """Connect each one, and return once it has a view or has been turned away."""

    @abstractmethod
    def wait(self, for_ms: float) -> None: ...

    @abstractmethod
    def catch_up(self) -> None:
        """Wait until every connected screen has heard of all that any of them has been shown."""

    def until(self, condition: Callable[[], object], within_ms: float = PATIENCE_MS) -> None:
        deadline_ms = self.timers.now_ms + within_ms
        while not condition():
            assert self.timers.now_ms < deadline_ms, "It never happened."
            self.wait(STEP_MS)

    # Screens and asks

    def seat(self, host_key: str, people: int, **link: Any) -> None:
        """Open the host's screen, and join that many people."""
        self.host = self.screen(key=host_key, **link)
        self.phones = [self.join(name, **link) for name in NAMES[:people]]

    def screen(
        self,
        *,
        code: str | None = None,
        key: str | None = None,
        token: str | None = None,
        table: str | None = None,
        browser: str | None = None,
        **link: Any,
    ) -> P:
        phone = self.new_screen(code, key, **link)
        phone.token, phone.table, phone.browser = token or phone.token, table, browser
        self.reconnect(phone)
        return phone

    def join(self, name: str, code: str | None = None, **link: Any) -> P:
        phone = self.screen(code=code, **link)
        self.does(phone, "party", "join", name=name)
        return phone

    def reply_to(self, phone: Handset, ask_id: int) -> Reply:
        self.until(lambda: ask_id in phone.replies)
        return phone.replies.pop(ask_id)

    def tries(self, phone: Handset, to: str, action: str, /, **args: object) -> str | None:
        """The code that it is refused with, if it is."""
        refusal = self.reply_to(phone, phone.ask(to, action, args)).refusal
        return refusal.code if refusal else None

    def does(self, phone: Handset, to: str, action: str, /, **args: object) -> None:
        refusal = self.tries(phone, to, action, **args)
        assert refusal is None, f"{action} was refused: {refusal}"

    # The party

    def leave(self, phone: Handset) -> None:
        self.does(phone, "party", "remove", player=phone.view.device.player)

    def answer(self, approve: bool = True, by: Handset | None = None, **more: object) -> str | None:
        """Answer the one request that the host is shown. Gives the code of a refusal."""
        self.catch_up()
        (request,) = self.host.view.device.to_approve
        more |= {"request": request.id, "approve": approve}
        return self.tries(by or self.host, "party", "answer_seat", **more)

    def standings(self) -> dict[str, tuple[int, int]]:
        """Tonight's matches and wins, by name."""
        self.catch_up()
        rows = self.host.view.party.standings
        assert len({row.name for row in rows}) == len(rows), "Somebody has two lines."
        return {row.name: (row.played, row.wins) for row in rows}

    # A crowd

    def fill_up_to(self, people: int) -> None:
        self.phones += [self.join(f"Guest {n}") for n in range(len(self.phones), people)]

    def tables(self) -> dict[int | None, list[P]]:
        """The connected phones by their table's number. None is the hall, or the only table."""
        self.catch_up()
        tables: dict[int | None, list[P]] = {}
        for phone in (each for each in self.phones if each.connection):
            crowd = phone.view.party.crowd
            tables.setdefault(crowd.table if crowd else None, []).append(phone)
        return tables

    # Kems

    def play_kems(self, **settings: object) -> None:
        """From the lobby to just after the first grip."""
        self.does(self.host, "kems", "configure", settings={"sweep_when_quiet": False, **settings})
        self.deal()
        self.await_grip()

    def deal(self) -> None:
        self.does(self.host, "kems", "start")
        self.does(self.host, "kems", "deal_now")

    def await_grip(self) -> None:
        def has_passed(phone: Handset) -> bool:
            play = kems_play(phone)
            if play is None or play.grip_ms is None:
                return False
            return self.timers.now_ms > phone.world_ms(play.grip_ms + 50)

        phones = [phone for phone in self.phones if phone.connection]
        self.until(lambda: all(map(kems_play, phones)))
        for phone in phones:
            game = phone.view.game
            if game.own and game.own.seat == game.match.dealer:
                phone.ask("kems", "grip")
        self.until(lambda: all(map(has_passed, phones)))

    def swap(self, phone: Handset, slot: int = 0) -> None:
        game = phone.view.game
        placement = game.match.play.slots[slot].id
        self.does(phone, "kems", "take", placement=placement, give=game.own.hand[0])

    def finish_kems(self, loser: Handset | None = None) -> None:
        """A whole match, which that phone's pair loses by one wrong call."""
        self.deal()
        if loser:
            self.await_grip()
            self.does(loser, "kems", "call", call="games")
        self.does(self.host, "kems", "finish")

    # Codenames

    def start_codenames(self) -> None:
        """From the lobby to the first board."""
        self.does(self.host, "party", "choose_game", game="codenames")
        self.does(self.host, "codenames", "start")
        self.catch_up()

    def play_codenames(self) -> None:
        """From the lobby to just after the first clue."""
        self.start_codenames()
        self.give_clue()

    def give_clue(self) -> None:
        giver = self.who_may("clue")
        self.does(giver, "codenames", "clue", turn=giver.view.game.turn, word="xyzzy", number=2)

    def uncover(self, card: int) -> None:
        guesser = self.who_may("point")
        self.does(guesser, "codenames", "point", turn=guesser.view.game.turn, card=card)
        self.does(guesser, "codenames", "confirm", move=guesser.view.game.move, card=card)

    def who_may(self, action: str) -> P:
        self.catch_up()
        return next(phone for phone in self.phones if action in phone.view.game.may)
