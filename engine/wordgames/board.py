"""The cards on the table and the fingers on them. Each game adds its own key and turns."""

from dataclasses import dataclass, replace
from typing import Self

from kems.engine import race
from kems.engine.game import Language, Moment, PlayerId, Refusal
from kems.engine.wordgames.actions import ConfirmGuess
from kems.engine.wordgames.state import BOARD_CARDS


@dataclass(frozen=True, slots=True)
class Pointer:
    player: PlayerId
    card: int


@dataclass(frozen=True, slots=True)
class Confirmation:
    """The last touch that uncovered a card, and who else was pointing then."""

    move: int
    finger: race.Finger
    rivals: tuple[PlayerId, ...]


@dataclass(frozen=True, slots=True)
class WordCard:
    """What every screen may know of a card."""

    word: str
    """Empty on a card that has only a picture."""
    picture: str | None
    covered: bool
    pointers: tuple[PlayerId, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class WordBoard:
    language: Language
    words: tuple[str, ...]
    pictures: tuple[str | None, ...] = ()
    """One for each card, or none at all."""
    list_language: Language | None = None
    """The language of the host's own words, if any were dealt from."""
    covered: tuple[int, ...] = ()
    pointers: tuple[Pointer, ...] = ()
    confirmation: Confirmation | None = None

    def picture_on(self, card: int) -> str | None:
        return self.pictures[card] if self.pictures else None

    def pointing_at(self, card: int) -> tuple[PlayerId, ...]:
        return tuple(pointer.player for pointer in self.pointers if pointer.card == card)

    def is_pointing(self, player: PlayerId) -> bool:
        return any(pointer.player == player for pointer in self.pointers)

    def is_open(self, card: int) -> bool:
        return 0 <= card < BOARD_CARDS and card not in self.covered

    def visible_words(self) -> tuple[str, ...]:
        """The words that a clue may not be. Naming a picture is a fair clue."""
        return tuple(word for card, word in enumerate(self.words) if word and self.is_open(card))

    def with_pointer(self, player: PlayerId, card: int | None) -> Self:
        """None lowers the player's finger."""
        pointers = [pointer for pointer in self.pointers if pointer.player != player]
        pointers += [] if card is None else [Pointer(player, card)]
        return replace(self, pointers=tuple(sorted(pointers, key=lambda each: each.player)))

    def confirmed_by(self, player: PlayerId, move: int, moment: Moment) -> Self:
        """Lower all fingers, and remember whose touch counted."""
        rivals = tuple(pointer.player for pointer in self.pointers if pointer.player != player)
        confirmation = Confirmation(move, race.Finger.of(player, moment), rivals)
        return replace(self, pointers=(), confirmation=confirmation)


def too_late(
    board: WordBoard | None, player: PlayerId, guess: ConfirmGuess, moment: Moment
) -> Refusal:
    """The answer to a guess for a move that has passed. It names whoever won a race for it."""
    first = board.confirmation if board else None
    if first and first.move == guess.move and player in first.rivals:
        return race.beaten(first.finger, race.Finger.of(player, moment))
    return Refusal("not_now")
