"""The driver's back end in virtual time: the real tables and routes, with no socket."""

from pathlib import Path
from typing import Any

from werkzeug.test import TestResponse

from kems.server.web.app import make_app
from tests.kit.driver import STEP_MS, Driver
from tests.kit.virtual.phone import Phone
from tests.kit.virtual.world import World


class VirtualDriver(Driver[Phone]):
    def __init__(self, folder: Path, people: int | None = 4, seed: object = 0) -> None:
        """With `people=None`, not even the host's screen is opened."""
        self.timers = self.world = World(folder, seed)
        if people is not None:
            self.seat(self.world.tables.host_key, people)

    @property
    def state(self) -> Any:
        """The first table's game, secrets and all."""
        return self.world.table.state

    def new_screen(self, code: str | None, key: str | None, **link: Any) -> Phone:
        """`link` may hold the delays `up_ms` and `down_ms`."""
        return Phone(self.world, code=code, key=key, **link)

    def reconnect(self, *phones: Phone) -> None:
        for phone in phones:
            phone.connect()
        self.wait(5 * STEP_MS)

    def wait(self, for_ms: float) -> None:
        self.world.run(for_ms)

    def catch_up(self) -> None:
        self.wait(2 * STEP_MS)

    def restart(self, hours_later: float = 0) -> None:
        self.world.stop_server()
        self.wait(1_000)
        self.world.wall_lead_s += hours_later * 3600
        self.world.start_server()
        self.reconnect(self.host, *self.phones)

    def tablet_at(self, table: int) -> Phone:
        """A screen for one of a crowd's tables, with that table's own key."""
        record = self.world.tables.real()[table].record
        return self.screen(code=record.code, key=record.key, table="flat")

    def another_table(self) -> Phone:
        """The screen of a table that the party was split to, and has come back from."""
        for action in ("split", "gather"):
            self.does(self.host, "party", action)
        return self.tablet_at(1)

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
        self.wait(STEP_MS)
        return response
