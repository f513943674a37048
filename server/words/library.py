"""The hosts' named word lists. They belong to the server, and any table can use any of them.

A table holds a copy of the list that it uses, so that a game stays a function of its own state.
Every change here is passed on to those copies.
"""

from collections.abc import Iterable
from itertools import count
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from kems.engine.codenames import lobby
from kems.engine.codenames.deck import OWN_WORDS_NEEDED
from kems.engine.codenames.spelling import fold, tidy
from kems.engine.codenames.state import CodenamesState, OwnWordsUse
from kems.engine.game import Refusal
from kems.server.store.saves import Unreadable, parse
from kems.server.store.store import LIBRARY, Store
from kems.server.tables.record import Record
from kems.server.tables.table import Table

GAME = "codenames"
MOST_LISTS = 50
NAME_CHARS = 40
UNNAMED = {"nb": "Egne ord", "en": "My words"}
_PART = "list."
_COPY = f"{GAME}.own_words"

LibraryRefusal = Literal["bad_list_name", "list_name_taken", "no_such_list", "too_many_lists"]
Name = Annotated[str, Meta(max_length=10 * NAME_CHARS)]


class ListSummary(Struct, frozen=True):
    name: str
    count: int


class SaveList(Struct, frozen=True, forbid_unknown_fields=True):
    name: Name
    words: tuple[str, ...]
    replaces: Name | None = None
    """The list's name until now. None makes a new list."""
    use: OwnWordsUse | None = None
    """Also puts it to use at this table."""


class UseList(Struct, frozen=True, forbid_unknown_fields=True):
    name: Name
    use: OwnWordsUse = "mixed"


def checked(body: bytes) -> SaveList | Refusal:
    """Pure, so that a long list can be checked in another process."""
    try:
        order = msgspec.json.decode(body, type=SaveList)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        return Refusal("malformed")
    name, words = tidy(order.name), lobby.as_cards(order.words)
    if not 0 < len(name) <= NAME_CHARS:
        return _refused("bad_list_name")
    if isinstance(words, Refusal):
        return words
    if len(words) < max(1, OWN_WORDS_NEEDED[order.use or "off"]):
        return Refusal("too_few_words" if words else "empty")
    return SaveList(name, words, order.replaces, order.use)


class Library:
    def __init__(self, store: Store, tables: Iterable[Table]) -> None:
        """`tables` is a live view of the server's."""
        self._store, self._tables = store, tables
        self._lists: dict[str, tuple[str, ...]] = {}

    def restore(self) -> None:
        for part, json in self._store.library().items():
            try:
                self._lists[part.removeprefix(_PART)] = parse(part, json, tuple[str, ...])
            except Unreadable as problem:
                self._store.set_aside(LIBRARY, problem)

    def take_in(self, record: Record) -> None:
        """Own words that a table opens with, under no list's name, become a list."""
        record.states[GAME] = self._with_its_list_kept(record.states[GAME])

    def summaries(self, table: Table) -> list[ListSummary]:
        self._keep_list_of(table)
        return [ListSummary(name, len(self._lists[name])) for name in sorted(self._lists, key=fold)]

    def words(self, name: str) -> tuple[str, ...] | Refusal:
        return self._lists.get(name) or _refused("no_such_list")

    def save(self, order: SaveList, table: Table) -> Refusal | None:
        """A list that was deleted while it was being corrected is saved as a new one."""
        others = {fold(name) for name in self._lists if name != order.replaces}
        if fold(order.name) in others:
            return _refused("list_name_taken")
        if len(others) >= MOST_LISTS and order.replaces not in self._lists:
            return _refused("too_many_lists")
        self._forget_left_copies(order.replaces)
        self._put(order.name, order.words)
        if order.replaces:
            self._pass_on(order.replaces, order.name)
            if order.replaces != order.name:
                self._drop(order.replaces)
        return self.use(UseList(order.name, order.use), table) if order.use else None

    def use(self, order: UseList, table: Table) -> Refusal | None:
        if order.name not in self._lists:
            return _refused("no_such_list")
        self._keep_list_of(table)
        words = self._lists[order.name]
        step = lobby.take_list(table.record.states[GAME], order.name, words, order.use)
        if not step.refusal:
            table.amend(GAME, step.state)
        return step.refusal

    def delete(self, name: str) -> None:
        if name in self._lists:
            # The tables first: after a kill in between, a copy would bring the list back.
            self._forget_left_copies(name)
            self._pass_on(name, "")
            self._drop(name)

    def _pass_on(self, old_name: str, name: str) -> None:
        for table in list(self._tables):
            state: CodenamesState = table.record.states[GAME]
            if state.settings.own_list == old_name:
                table.amend(GAME, self._following(state, name))

    def _forget_left_copies(self, name: str | None) -> None:
        """A table that has ended leaves its words to the next, which would bring old ones back."""
        if name in self._lists:
            copy = msgspec.json.encode(self._lists[name])
            for code, parts in self._store.left_words().items():
                if parts.get(_COPY) == copy:
                    self._store.forget(code, [_COPY])

    def _following(self, state: CodenamesState, name: str) -> CodenamesState:
        """With that list's words, used as before if there are still enough of them."""
        words = self._lists.get(name, ())
        uses: tuple[OwnWordsUse, ...] = (state.settings.own_words, "filled", "off")
        use = next(use for use in uses if len(words) >= OWN_WORDS_NEEDED[use])
        return lobby.take_list(state, name, words, use).state

    def _keep_list_of(self, table: Table) -> None:
        """The action `own_words` gives a table words with no name."""
        state = table.record.states[GAME]
        if (kept := self._with_its_list_kept(state)) is not state:
            table.amend(GAME, kept)

    def _with_its_list_kept(self, state: CodenamesState) -> CodenamesState:
        settings, words = state.settings, state.own_words
        if settings.own_list in self._lists:  # a kill can come between a list and its copies
            is_current = words == self._lists[settings.own_list]
            return state if is_current else self._following(state, settings.own_list)
        if not words:
            return state
        name = next((name for name, kept in self._lists.items() if kept == words), None)
        if name is None:
            stem, taken = (
                settings.own_list or UNNAMED[settings.language],
                set(map(fold, self._lists)),
            )
            names = (f"{stem} {number}" if number > 1 else stem for number in count(1))
            name = next(name for name in names if fold(name) not in taken)
            self._put(name, words)
        return self._following(state, name)

    def _put(self, name: str, words: tuple[str, ...]) -> None:
        self._lists[name] = words
        self._store.save(LIBRARY, {_PART + name: msgspec.json.encode(words)})

    def _drop(self, name: str) -> None:
        if self._lists.pop(name, None):
            self._store.forget(LIBRARY, [_PART + name])


def _refused(code: LibraryRefusal) -> Refusal:
    return Refusal(code)
