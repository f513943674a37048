"""A host's screen and some phones at a virtual table, driven one step at a time."""

from collections.abc import Callable, Coroutine
from pathlib import Path
from typing import Any, TypeVar, cast

from kems.server.tables.messages import Reply
from kems.server.web.app import make_app
from tests.kit.driver import NAMES, Driver
from tests.kit.virtual.phone import Phone
from tests.kit.virtual.world import World

T = TypeVar("T")

STEP_MS = 10


class Evening:
    def __init__(self, folder: Path, people: int = 4, seed: object = 0) -> None:
        self.world = World(folder, seed)
        self.host = self.screen(key=self.world.table.record.key)
        self.phones: list[Phone] = []
        self.phones += [self.join(name) for name in NAMES[:people]]

    @property
    def state(self) -> Any:
        return self.world.table.state

    def http(self, method: str, route: str, at: Phone | None = None, **options: Any) -> Any:
        """A host's request to the real routes. Gives the JSON, or the code of a refusal."""
        host = at or self.host
        app = make_app(self.world.connections, "en", lambda work, *args: work(*args))
        path, headers = f"/host/{host.code}/{route}", {"X-Host-Key": host.key or ""}
        response = app.test_client().open(path, method=method, headers=headers, **options)
        self.world.run(STEP_MS)
        answer: Any = response.json
        return answer if response.status_code == 200 else answer["refusal"]["code"]

    def screen(
        self, *, code: str | None = None, key: str | None = None, token: str | None = None
    ) -> Phone:
        phone = Phone(self.world, code=code, key=key)
        phone.token = token or phone.token
        self.reconnect(phone)
        return phone

    def join(self, name: str, code: str | None = None) -> Phone:
        phone = self.screen(code=code)
        self.does(phone, "party", "join", name=name)
        return phone

    def reconnect(self, *phones: Phone) -> None:
        for phone in phones:
            phone.connect()
        self.world.run(5 * STEP_MS)

    def restart(self) -> None:
        self.world.stop_server()
        self.world.run(1_000)
        self.world.start_server()
        self.reconnect(self.host, *self.phones)

    def until(self, condition: Callable[[], object], within_ms: float = 30_000) -> None:
        deadline_ms = self.world.now_ms + within_ms
        while not condition():
            assert self.world.now_ms < deadline_ms, "It never happened."
            self.world.run(STEP_MS)

    def reply_to(self, phone: Phone, ask_id: int) -> Reply:
        self.until(lambda: ask_id in phone.replies)
        return phone.replies.pop(ask_id)

    def tries(self, phone: Phone, to: str, action: str, /, **args: object) -> str | None:
        return _at_once(_Steps(self).tries(phone, to, action, **args))

    def does(self, phone: Phone, to: str, action: str, /, **args: object) -> None:
        _at_once(_Steps(self).does(phone, to, action, **args))

    def play_kems(self) -> None:
        _at_once(_Steps(self).play_kems({"sweep_when_quiet": False}))

    def await_grip(self) -> None:
        _at_once(_Steps(self).await_grip())

    def swap(self, phone: Phone, slot: int = 0) -> None:
        game = phone.view.game
        placement = game.match.play.slots[slot].id
        self.does(phone, "kems", "take", placement=placement, give=game.own.hand[0])

    def play_codenames(self) -> None:
        """From the lobby to just after the first clue."""
        _at_once(_Steps(self).play_codenames())
        self.give_clue()

    def give_clue(self) -> None:
        turn = self.state.turn
        self.does(self.who_may("clue"), "codenames", "clue", turn=turn, word="xyzzy", number=2)

    def uncover(self, card: int) -> None:
        guesser = self.who_may("point")
        self.does(guesser, "codenames", "point", turn=self.state.turn, card=card)
        self.does(guesser, "codenames", "confirm", move=self.state.move, card=card)

    def who_may(self, action: str) -> Phone:
        return next(phone for phone in self.phones if action in phone.view.game.may)


class _Steps(Driver):
    def __init__(self, evening: Evening) -> None:
        self.host, self.phones, self._evening = evening.host, evening.phones, evening

    async def until(self, condition: Callable[[], object]) -> None:
        self._evening.until(condition)


def _at_once(steps: Coroutine[Any, Any, T]) -> T:
    """Waiting in virtual time never suspends, so the steps need no event loop."""
    try:
        steps.send(None)
    except StopIteration as done:
        return cast(T, done.value)
    raise AssertionError("A step waited in real time.")
