"""The host's named word lists, which serve every group. A table saves only its list's name."""

from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from kems.engine.game import Language, Refusal
from kems.engine.wordgames import own_words
from kems.engine.wordgames.deck import MAX_OWN_WORDS, OWN_WORDS_NEEDED
from kems.engine.wordgames.lexicon import guess_language
from kems.engine.wordgames.spelling import distinct, fold, tidy
from kems.engine.wordgames.state import OwnWordsUse, W, WordGameState
from kems.server.store.store import Store

HANDED_OVER = "own_words"
"""The field of a word game's state that the library fills in. It is never saved with a table."""
MOST_LISTS = 50
NAME_CHARS = 40

States = dict[str, Any]
"""A sitting's state of each game, by the game's name."""
LibraryRefusal = Literal["bad_list_name", "list_name_taken", "no_such_list", "too_many_lists"]
Name = Annotated[str, Meta(max_length=10 * NAME_CHARS)]


class ListSummary(Struct, frozen=True):
    name: str
    count: int
    language: Language


class StoredList(Struct, frozen=True):
    words: tuple[str, ...]
    language: Language


class SaveList(Struct, frozen=True, forbid_unknown_fields=True):
    name: Name
    words: tuple[str, ...]
    replaces: Name | None = None
    """The list's name until now. None makes a new list."""
    use: OwnWordsUse | None = None
    """If set, the list is also put to use at this table."""
    was: tuple[str, ...] | None = None
    """The words that this edit began from, so that others' changes since then can be kept."""
    language: Language | None = None
    """With None, a list keeps its language, and a new list's is guessed."""


def checked(body: bytes) -> SaveList | Refusal:
    """Pure, so that a long list can be checked in another process."""
    try:
        order = msgspec.json.decode(body, type=SaveList)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        return Refusal("malformed")
    name, words = tidy(order.name), own_words.as_cards(order.words)
    if not 0 < len(name) <= NAME_CHARS:
        return _refused("bad_list_name")
    if isinstance(words, Refusal):
        return words
    if len(words) < max(1, OWN_WORDS_NEEDED[order.use or "off"]):
        return Refusal("too_few_words" if words else "empty")
    return msgspec.structs.replace(order, name=name, words=words)


class Library:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._lists: dict[str, StoredList] = {}
        self._renamed: dict[str, str] = {}
        self.summaries: tuple[ListSummary, ...] = ()
        self.reload()

    def reload(self) -> None:
        """Call after other code has changed the lists in the store."""
        rows = self._store.rows("SELECT name, json FROM lists")
        self._hold({name: _decoded(json) for name, json in rows})

    def words(self, name: str) -> tuple[str, ...] | Refusal:
        return self._lists[name].words if name in self._lists else _refused("no_such_list")

    def following_renames(self, order: SaveList) -> SaveList:
        """If another screen renamed the list during this edit, apply the edit to the new name."""
        name_now = self._renamed.get(order.replaces or "")
        if order.was is None or order.replaces in self._lists or name_now not in self._lists:
            return order
        name = name_now if order.name == order.replaces else order.name
        return msgspec.structs.replace(order, name=name, replaces=name_now)

    def save(self, order: SaveList) -> Refusal | None:
        """A list that was deleted while it was being corrected is saved as a new one."""
        others = {name: held for name, held in self._lists.items() if name != order.replaces}
        if fold(order.name) in map(fold, others):
            return _refused("list_name_taken")
        if len(others) >= MOST_LISTS and order.replaces not in self._lists:
            return _refused("too_many_lists")
        earlier = self._lists.get(order.replaces or "")
        words = _with_others_changes(order, earlier.words if earlier else None)
        if len(words) > MAX_OWN_WORDS:
            return Refusal("too_many_words")
        language = order.language or (earlier.language if earlier else guess_language(words))
        stored = StoredList(words, language)
        self._store.change("DELETE FROM lists WHERE name = ?", order.replaces)
        self._store.put("lists", order.name, msgspec.json.encode(stored))
        if order.replaces:
            self._renamed[order.replaces] = order.name
        self._hold(others | {order.name: stored})
        return None

    def put_to_use(self, states: States, name: str, use: OwnWordsUse) -> Refusal | None:
        """A table's choice of list holds for all its word games."""
        if name not in self._lists:
            return _refused("no_such_list")
        held = self._lists[name]
        for game, state in _word_games(states):
            step = own_words.take_list(state, name, held.words, use, held.language)
            if step.refusal:
                return step.refusal
            states[game] = step.state
        return None

    def hand_over(self, states: States, renamed: SaveList | None = None) -> None:
        """Give each word game its list's current words."""
        states |= {game: self._handed(state, renamed) for game, state in _word_games(states)}

    def _handed(self, state: W, renamed: SaveList | None) -> W:
        """Return the state with its list's current words.

        If they are now too few for the chosen use, fall back to "filled", and then to "off".
        """
        name = state.settings.own_list
        name = renamed.name if renamed and renamed.replaces == name else name
        held = self._lists.get(name)
        words, language = (held.words, held.language) if held else ((), None)
        uses: tuple[OwnWordsUse, ...] = (state.settings.own_words, "filled", "off")
        use = next(use for use in uses if len(words) >= OWN_WORDS_NEEDED[use])
        handed = own_words.take_list(state, name if words else "", words, use, language).state
        return state if handed == state else handed

    def _hold(self, lists: dict[str, StoredList]) -> None:
        self._lists = lists
        self.summaries = tuple(
            ListSummary(name, len(lists[name].words), lists[name].language)
            for name in sorted(lists, key=fold)
        )


def _decoded(json: bytes) -> StoredList:
    """A list that came from an older format has only its words."""
    found: StoredList | tuple[str, ...]
    found = msgspec.json.decode(json, type=StoredList | tuple[str, ...])
    return found if isinstance(found, StoredList) else StoredList(found, guess_language(found))


def _word_games(states: States) -> list[tuple[str, WordGameState]]:
    return [(game, state) for game, state in states.items() if isinstance(state, WordGameState)]


def _with_others_changes(order: SaveList, stored: tuple[str, ...] | None) -> tuple[str, ...]:
    if order.was is None or stored is None or order.was == stored:
        return order.words
    before, now = set(order.was), set(stored)
    kept = [word for word in order.words if word in now or word not in before]
    return distinct([*kept, *(word for word in stored if word not in before)]) or order.words


def _refused(code: LibraryRefusal) -> Refusal:
    return Refusal(code)
