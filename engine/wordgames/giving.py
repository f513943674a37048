"""Whether a clue may be given on a board."""

from kems.engine.game import Refusal
from kems.engine.wordgames import clues
from kems.engine.wordgames.actions import GiveClue
from kems.engine.wordgames.board import WordBoard
from kems.engine.wordgames.spelling import tidy

USUAL_NUMBERS = tuple(range(1, 10))


def checked_word(
    clue: GiveClue, board: WordBoard, numbers: tuple[int | None, ...]
) -> str | Refusal:
    """The word to show to the guessers. It is empty if the clue was spoken."""
    if clue.number not in numbers:
        return Refusal("bad_number")
    if clue.spoken:
        return ""
    word = tidy(clue.word)
    fault = clues.fault(word, board.visible_words(), board.language, board.list_language)
    if fault and not (fault.code in clues.WARNINGS and clue.insist):
        return Refusal(fault.code, word=fault.word)
    return word
