"""Taking a party through its steps, written once for virtual and for real time."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any

import msgspec

from tests.kit.handset import Handset

NAMES = ("Ada", "Bo", "Cato", "Dina", "Eli", "Finn", "Gro", "Hans", "Ida", "Jon")
ENDLESS_AND_STILL = {"target": None, "sweep_after_s": None, "sweep_when_quiet": False}


def game_on(phone: Handset) -> Any:
    """The game's view as plain JSON values, which is how a socket delivers it."""
    return msgspec.to_builtins(phone.view.game)


def kems_play(phone: Handset) -> Any:
    """The cards on the table, while the game is on and not paused."""
    match = game_on(phone)["match"]
    return match["play"] if match and not match["pause"] else None


class Driver(ABC):
    """Goes by what the screens are shown, and by nothing else."""

    host: Handset
    phones: Sequence[Handset]

    @abstractmethod
    async def until(self, condition: Callable[[], object]) -> None: ...

    async def tries(self, phone: Handset, to: str, action: str, /, **args: object) -> str | None:
        """The code that it is refused with, if it is."""
        ask_id = phone.ask(to, action, args)
        await self.until(lambda: ask_id in phone.replies)
        refusal = phone.replies.pop(ask_id).refusal
        return refusal.code if refusal else None

    async def does(self, phone: Handset, to: str, action: str, /, **args: object) -> None:
        refusal = await self.tries(phone, to, action, **args)
        assert refusal is None, f"{action} was refused: {refusal}"

    async def play_kems(self, settings: object = ENDLESS_AND_STILL) -> None:
        """From the lobby to just after the first grip."""
        await self.does(self.host, "kems", "configure", settings=settings)
        await self.does(self.host, "kems", "start")
        await self.does(self.host, "kems", "deal_now")
        await self.await_grip()

    async def await_grip(self) -> None:
        def has_passed(phone: Handset) -> bool:
            grip_ms = (kems_play(phone) or {}).get("grip_ms")
            return grip_ms is not None and phone.timeline.now_ms > phone.world_ms(grip_ms + 50)

        phones = [phone for phone in self.phones if phone.connection]
        await self.until(lambda: all(map(kems_play, phones)))
        for phone in phones:
            game = game_on(phone)
            if game["own"] and game["own"]["seat"] == game["match"]["dealer"]:
                phone.ask("kems", "grip")
        await self.until(lambda: all(map(has_passed, phones)))

    async def play_codenames(self) -> None:
        """From the lobby to the first board."""
        await self.does(self.host, "party", "choose_game", game="codenames")
        await self.does(self.host, "codenames", "start")
        await self.until(lambda: all(game_on(phone).get("board") for phone in self.phones))
