"""A phone in virtual time."""

from collections.abc import Callable
from typing import Any

from tests.kit.handset import Handset
from tests.kit.virtual.world import World


class Wire:
    """One direction of a link. Like TCP, it delays but never reorders."""

    def __init__(self, world: World, delay_ms: Callable[[], float]) -> None:
        self._world, self.delay_ms = world, delay_ms
        self.busy_until_ms = 0.0

    def carry(self, deliver: Callable[..., None], *args: Any) -> float:
        sent_ms = self._world.pass_the_channel(args)
        self.busy_until_ms = max(self.busy_until_ms, self._arrival_ms(sent_ms))
        self._world.at(self.busy_until_ms, deliver, *args)
        return self.busy_until_ms

    def _arrival_ms(self, now_ms: float) -> float:
        arrival_ms, (from_ms, until_ms) = now_ms + self.delay_ms(), self._world.stall_ms
        return (
            until_ms + self.delay_ms() if from_ms < arrival_ms and now_ms < until_ms else arrival_ms
        )


class Phone(Handset):
    def __init__(
        self,
        world: World,
        up_ms: Callable[[], float] = lambda: 2.0,
        down_ms: Callable[[], float] = lambda: 2.0,
        *,
        code: str | None = None,
        key: str | None = None,
    ) -> None:
        super().__init__(world, code or world.table.record.code, key)
        self.world = world
        self.up, self.down = Wire(world, up_ms), Wire(world, down_ms)

    def connect(self) -> None:
        connection: str = self.world.open(
            lambda event, message: self._on_sent(connection, event, message), self.token[:8]
        )
        self._greet(connection)

    def disconnect(self, cleanly: bool = True) -> None:
        if cleanly and self.connection:
            self.up.carry(self.world.close, self.connection)
        self.connection = None

    def _on_sent(self, connection: str, event: str, message: Any) -> None:
        self.down.carry(self._hear, connection, event, message)

    def _transmit(self, connection: str, event: str, payload: object) -> None:
        self.up.carry(self.world.receive, connection, event, payload)


class DozingPhone(Phone):
    """Its connection outlives a sleep, and what arrived meanwhile is read on waking."""

    _unread: tuple[tuple[str, str, Any], ...] = ()

    def wake(self) -> None:
        super().wake()
        unread, self._unread = self._unread, ()
        for message in unread:
            self._hear(*message)

    def _hear(self, connection: str, event: str, message: Any) -> None:
        if self._asleep_since_ms is None:
            super()._hear(connection, event, message)
        else:
            self._unread += ((connection, event, message),)
