"""Reads all that a data folder holds into one database of the current format. Writes nothing."""

import sqlite3
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from kems.server.store import backups, files
from kems.server.store.merging import merge_into
from kems.server.store.notices import Notice
from kems.server.store.schema import FORMAT_VERSION, version_of
from kems.server.store.upgrades import upgraded


@dataclass
class Found:
    database: sqlite3.Connection | None = None
    is_the_file: bool = False
    """True if the data file already equals `database`, so it need not be written again."""
    before_upgrade: sqlite3.Connection | None = None
    is_unusable: bool = False
    """True if the data file must be moved aside. The first notice says why."""
    taken_in: list[Path] = field(default_factory=list)
    """The files that an older release set aside, which are now part of the database."""
    notices: list[Notice] = field(default_factory=list)


def read_folder(folder: Path) -> Found:
    """Raises `NewerFile` if a later release wrote the data file."""
    found, path = Found(), folder / files.FILE_NAME
    try:
        own = files.read(path)
    except files.Unusable as problem:
        own, found.is_unusable = None, True
        found.notices.append(Notice(str(problem), path))
    sources = [*filter(None, [own]), *_set_aside(folder, found)]
    newest_format = max(map(version_of, sources), default=0)
    backup = backups.newest_sound(folder) if newest_format < FORMAT_VERSION else None
    if backup and (own is None or version_of(backup[1]) > newest_format):
        sources.append(backup[1])
        found.notices.append(Notice("restored", backup[0]))
    elif found.is_unusable and not sources:
        found.notices.append(Notice("no_backup"))
    if own and version_of(own) < FORMAT_VERSION:
        found.before_upgrade = own
    found.is_the_file = sources == [own] and not found.before_upgrade
    # The source with the newest format comes first, so its links and present evening are kept.
    for source in sorted(sources, key=version_of, reverse=True):
        database = upgraded(source, found.notices)
        if found.database:
            merge_into(found.database, database, keep_their_links=False)
        found.database = found.database or database
    return found


def _set_aside(folder: Path, found: Found) -> list[sqlite3.Connection]:
    """Read the files that an older release renamed because their format was too new for it.

    Any that we cannot read either are left where they are.
    """
    copies = []
    for path in sorted(folder.glob("set-aside-*.sqlite3"), reverse=True):
        with suppress(files.Unusable, files.NewerFile):
            if copy := files.read(path):
                copies.append(copy)
                found.taken_in.append(path)
                found.notices.append(Notice("taken_in", path))
    return copies
