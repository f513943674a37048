"""What a table is told of its place in a crowd. server/crowd/ works it out."""

from dataclasses import dataclass

from kems.engine.party.group import PersonId
from kems.server.tables.messages import CrowdView, TableGlance


@dataclass(frozen=True)
class Place:
    """The defaults are those of a table that is the only one."""

    crowd: CrowdView | None = None
    is_locked: bool | None = None
    """Whether the hall is locked. None at the hall itself, whose own door says so."""
    phones_may_lead: bool = True
    tournament: tuple[str, ...] | None = None
    """The ids of its sittings so far. While there is one, its standings are the ones shown."""

    # The rest is for the hall alone.
    tables: tuple[TableGlance, ...] = ()
    everyone: tuple[PersonId, ...] = ()
    split: tuple[int, ...] = ()
    """The sizes of the tables that the host is offered."""
    unfinished: str | None = None
    """The game of a match that the last evening left unfinished at any table."""

    @property
    def is_hall(self) -> bool:
        return self.crowd is not None and self.crowd.table is None
