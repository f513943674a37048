"""Joining two databases that were used apart, so that nothing of either is lost.

That is needed when the data folder was missing at the start, and when an older release has begun a
new file. Ids are random, so unrelated rows never collide, and a row that we already have is
skipped.
"""

import sqlite3

from kems.engine.party.names import likeness
from kems.server.store.schema import TABLES, free_name, inserting, setting

_JOINED = (
    "SELECT code, group_id FROM sittings "
    "WHERE part = 'party' AND json_extract(CAST(json AS TEXT), '$.party.joined') > 0"
)


def merge_into(
    ours: sqlite3.Connection, theirs: sqlite3.Connection, keep_their_links: bool
) -> None:
    """Merge `theirs` into `ours`, changing both.

    What was played in `theirs` becomes earlier evenings, so the present evening is not disturbed.
    """
    _join_present_groups(ours, theirs)
    _rename_lists(ours, theirs)
    # Their present sittings become earlier ones. A sitting that nobody has joined is skipped,
    # because it could replace an earlier one with an unfinished match.
    joined = f"(code, group_id) IN ({_JOINED} AND NOT earlier)"
    theirs.execute(f"UPDATE OR REPLACE sittings SET earlier = 1 WHERE {joined}")
    if keep_their_links:
        ours.execute("UPDATE tables SET place = place + 1 + ?", (_last_place(theirs),))
        if key := setting(theirs, "host_key"):
            ours.execute("REPLACE INTO settings VALUES ('host_key', ?)", (key,))
    else:
        theirs.execute("UPDATE tables SET place = place + 1 + ?", (_last_place(ours),))
        _drop_unused_tables(theirs)
    theirs.execute("DELETE FROM settings WHERE name LIKE 'wifi%'")
    for table in (*TABLES, "set_aside"):
        for row in theirs.execute(f"SELECT * FROM {table}"):
            ours.execute(inserting(table, row, "INSERT OR IGNORE"), row)


def _join_present_groups(ours: sqlite3.Connection, theirs: sqlite3.Connection) -> None:
    """Merge the two present groups, unless both have names and so were meant to be separate."""
    present = "SELECT * FROM groups WHERE id = (SELECT value FROM settings WHERE name = 'group')"
    our, their = ours.execute(present).fetchone(), theirs.execute(present).fetchone()
    if not (our and their) or (our[1] and their[1]):
        return
    (our_id, our_name, our_evening, *_), (their_id, their_name, their_evening, *their_rules) = (
        our,
        their,
    )
    evenings = ours.execute("SELECT min(evening) FROM results WHERE group_id = ?", (our_id,))
    shift = min(our_evening, evenings.fetchone()[0] or our_evening) - 1 - their_evening
    theirs.execute("UPDATE results SET evening = evening + ? WHERE group_id = ?", (shift, their_id))
    for table in ("people", "results", "sittings"):
        theirs.execute(f"UPDATE {table} SET group_id = ? WHERE group_id = ?", (our_id, their_id))
    theirs.execute("DELETE FROM groups WHERE id = ?", (their_id,))
    evening = "json_extract(CAST(json AS TEXT), '$.evening')"
    shifted = f"CAST(json_set(CAST(json AS TEXT), '$.evening', {evening} + ?) AS BLOB)"
    theirs.execute(
        f"UPDATE sittings SET json = {shifted} WHERE part = 'party' AND group_id = ?",
        (shift, our_id),
    )
    _join_people(ours, theirs, our_id)
    ours.execute("UPDATE groups SET name = ? WHERE id = ?", (our_name or their_name, our_id))
    untouched = "id = ? AND name_rule = 'free' AND NOT host_leads AND kept_out = ''"
    rules = "name_rule = ?, host_leads = ?, kept_out = ?"
    ours.execute(f"UPDATE groups SET {rules} WHERE {untouched}", (*their_rules, our_id))


def _join_people(ours: sqlite3.Connection, theirs: sqlite3.Connection, group: str) -> None:
    """Someone who played under one name from one browser in both is one person."""
    people = "SELECT id, name, devices FROM people WHERE group_id = ?"
    our_people = ours.execute(people, (group,)).fetchall()
    known = {(likeness(name), d): id_ for id_, name, devices in our_people for d in devices.split()}
    for their_id, name, devices in theirs.execute(people, (group,)).fetchall():
        same = (known.get((likeness(name), device)) for device in devices.split())
        if our_id := next(filter(None, same), None):
            ids = (our_id, their_id)
            theirs.execute("UPDATE OR IGNORE lines SET person = ? WHERE person = ?", ids)
            renamed = "CAST(replace(CAST(json AS TEXT), ?2, ?1) AS BLOB)"
            theirs.execute(f"UPDATE sittings SET json = {renamed} WHERE part = 'party'", ids)
            theirs.execute("DELETE FROM people WHERE id = ?", (their_id,))
            ours.execute(
                "UPDATE people SET devices = ? || ' ' || devices WHERE id = ?", (devices, our_id)
            )


def _rename_lists(ours: sqlite3.Connection, theirs: sqlite3.Connection) -> None:
    """Add a number to a list of theirs that has the name of one of ours but different words."""
    our_lists = {name.casefold(): json for name, json in ours.execute("SELECT * FROM lists")}
    their_lists = dict(theirs.execute("SELECT * FROM lists"))
    taken = {*our_lists, *map(str.casefold, their_lists)}
    for name, json in their_lists.items():
        if our_lists.get(name.casefold(), json) != json:
            numbered = free_name(name, lambda each: each.casefold() in taken)
            theirs.execute("UPDATE lists SET name = ? WHERE name = ?", (numbered, name))


def _drop_unused_tables(database: sqlite3.Connection) -> None:
    used = f"SELECT code FROM ({_JOINED})"
    for table in ("tables", "sittings"):
        database.execute(f"DELETE FROM {table} WHERE code NOT IN ({used})")


def _last_place(database: sqlite3.Connection) -> int:
    return int(database.execute("SELECT max(place) FROM tables").fetchone()[0] or 0)
