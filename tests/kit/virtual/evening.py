"""A host's screen and some phones at a virtual table, driven one step at a time."""

from collections.abc import Callable, Coroutine
from pathlib import Path
from typing import Any, TypeVar, cast

from werkzeug.test import TestResponse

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
        self.host = self.screen(key=self.world.tables.host_key)
        self.phones: list[Phone] = []
        self.phones += [self.join(name) for name in NAMES[:people]]

    @property
    def state(self) -> Any:
        return self.world.table.state

    def http(self, method: str, route: str, at: Phone | None = None, **options: Any) -> Any:
        """A host's request to the real routes. Gives the JSON, or the code of a refusal."""
        host = at or self.host
        response = self.request(method, f"/host/{host.code}/{route}", host, **options)
        answer: Any = response.json
        return answer if response.status_code == 200 else answer["refusal"]["code"]

    def request(self, method: str, path: str, at: Phone, **options: Any) -> TestResponse:
        """As that screen's page would make it."""
        app = make_app(self.world.connections, "en", lambda work, *args: work(*args))
        query = {"screen": at.view.device.screen, **options.pop("query_string", {})}
        headers, address = {"X-Host-Key": at.key or ""}, {"REMOTE_ADDR": at.token[:8]}
        response = app.test_client().open(
            path,
            method=method,
            headers=headers,
            query_string=query,
            environ_base=address,
            **options,
        )
        self.world.run(STEP_MS)
        return response

    def screen(
        self,
        *,
        code: str | None = None,
        key: str | None = None,
        token: str | None = None,
        table: str | None = None,
        browser: str | None = None,
    ) -> Phone:
        phone = Phone(self.world, code=code, key=key)
        phone.token, phone.table, phone.browser = token or phone.token, table, browser
        self.reconnect(phone)
        return phone

    def another_table(self) -> Phone:
        """A screen at a table just opened, with that table's own key."""
        path = self.reply_to(self.host, self.host.ask("party", "open_table")).path or ""
        code, key = path.removeprefix("/table/").split("#")
        return self.screen(code=code, key=key)

    def join(self, name: str, code: str | None = None) -> Phone:
        phone = self.screen(code=code)
        self.does(phone, "party", "join", name=name)
        return phone

    def reconnect(self, *phones: Phone) -> None:
        for phone in phones:
            phone.connect()
        self.world.run(5 * STEP_MS)

    def restart(self, hours_later: float = 0) -> None:
        self.world.stop_server()
        self.world.run(1_000)
        self.world.wall_lead_s += hours_later * 3600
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

    def play_kems(self, **settings: object) -> None:
        _at_once(_Steps(self).play_kems({"sweep_when_quiet": False, **settings}))

    def await_grip(self) -> None:
        _at_once(_Steps(self).await_grip())

    def swap(self, phone: Phone, slot: int = 0) -> None:
        game = phone.view.game
        placement = game.match.play.slots[slot].id
        self.does(phone, "kems", "take", placement=placement, give=game.own.hand[0])

    def finish_kems(self, loser: Phone | None = None) -> None:
        """A whole match, which that phone's pair loses by one wrong call."""
        self.does(self.host, "kems", "start")
        self.does(self.host, "kems", "deal_now")
        if loser:
            self.await_grip()
            self.does(loser, "kems", "call", call="games")
        self.does(self.host, "kems", "finish")

    def leave(self, phone: Phone) -> None:
        self.does(phone, "party", "remove", player=phone.view.device.player)

    def answer(self, approve: bool = True, by: Phone | None = None, **more: object) -> str | None:
        """The one request that the host is shown. Gives the code of a refusal."""
        self.world.run(2 * STEP_MS)
        (request,) = self.host.view.device.to_approve
        more |= {"request": request.id, "approve": approve}
        return self.tries(by or self.host, "party", "answer_seat", **more)

    def standings(self) -> dict[str, tuple[int, int]]:
        """Tonight's matches and wins, by name."""
        self.world.run(2 * STEP_MS)
        rows = self.host.view.party.standings
        assert len({row.name for row in rows}) == len(rows), "Somebody has two lines."
        return {row.name: (row.played, row.wins) for row in rows}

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
