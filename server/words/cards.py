"""Turns cells into cards, without quotes, bullets, list numbers, asides or duplicates."""

import re
from itertools import pairwise

from kems.engine.wordgames.deck import MAX_OWN_WORDS
from kems.engine.wordgames.spelling import distinct, fits_a_card, tidy
from kems.server.words.answers import Notes, WordFileError

BULLET = re.compile(
    r"^(?:(?:\*(?!\*)|[-+>·•‣\u2043◦▪■□●○☐☑✓✔→➢\u2013\u2014](?![-\ufe0f])|\[[ xX]?\])\s?)+"
)
LINK = re.compile(r"(?:https?|file)://|www\.\w")
_WRAPPED = re.compile(r"""(\*{1,3}|__?|`)(\w.*?)\1|["'“”„«»\u2018\u2019](.*)["'“”«»\u2018\u2019]""")
_LIST_MARK = re.compile(r"[(#]?(?:(\d{1,9})([.):]+ ?| [-\u2013] | )|([a-z])[.)] )(?=\D|\d+\. )")
_BRACKETS = re.compile(r"\[[^\[\]]*\]|(?<!\S)\([^()]*\)(?!\w)")
# A spreadsheet's error value, date or time, or a letter that could not be decoded.
_NOT_A_WORD = re.compile(r"#[A-Z/0]+[!?]|#N/A|#I/T|\d{4}-\d\d-\d\d.*|\d+:\d\d:\d\d|.*\ufffd.*")
_LONGEST_ENDING = 3


def cards_of(cells: list[str], keeps_asides: bool, notes: Notes) -> tuple[str, ...]:
    cards = []
    for entry in _without_numbering([bare(cell) for cell in cells], notes):
        if not keeps_asides and (word := _without_asides(entry)) != entry:
            notes["asides"] += 1
            entry = word
        if LINK.match(entry):
            notes["links"] += 1
        elif _NOT_A_WORD.fullmatch(entry):
            notes["not_words"] += 1
        elif fits_a_card(entry):
            cards.append(entry)
        elif any(map(str.isalnum, entry)):
            notes["too_long"] += 1
    words = distinct(cards)
    notes["duplicates"] = len(cards) - len(words)
    if not words:
        if notes["links"]:
            raise WordFileError("links")
        raise WordFileError("no_separators" if notes["too_long"] else "empty")
    if len(words) > MAX_OWN_WORDS:
        raise WordFileError("too_many_words")
    return words


def bare(cell: str) -> str:
    return _unwrapped(BULLET.sub("", _unwrapped(tidy(cell).strip(",; "))))


def are_forms(parts: list[str]) -> bool:
    """True for a word and its inflections, such as å padle, padler, padlet or der Hund, -e."""
    first, *others = (part.split()[-1].lower() if part.strip() else "" for part in parts)
    stem = first.removesuffix("e") if len(first) > 3 else first
    endings = [other.removeprefix(stem) for other in others if other.startswith((stem, "-"))]
    kin = sum(0 < len(ending) <= _LONGEST_ENDING for ending in endings)
    return kin > 0 and kin >= len(others) // 2


def _unwrapped(text: str) -> str:
    wrapped = _WRAPPED.fullmatch(text)
    return (wrapped[2] or wrapped[3]).strip() if wrapped else text


def _without_asides(entry: str) -> str:
    word = " ".join(_BRACKETS.sub(" ", entry).split()) or entry
    return word.split(",")[0].strip() if are_forms(word.split(",")) else word


def _without_numbering(entries: list[str], notes: Notes) -> list[str]:
    """Remove list marks only if they form a run, so "17. mai" and "e. coli" stay cards."""
    marks = [_LIST_MARK.match(entry) for entry in entries]
    numbers = [int(mark[1]) if mark[1] else ord(mark[3]) for mark in marks if mark]
    steps = [after - before for before, after in pairwise(numbers)]
    is_run = steps.count(1) > len(steps) / 2 or set(numbers) == {1}
    # A list of frequencies has a falling count in front of each word.
    are_counts = len(steps) > 1 and max(steps) <= 0 and all(m and m[2] == " " for m in marks)
    if not (steps and len(numbers) > len(entries) / 2 and (is_run or are_counts)):
        return entries
    notes["numbering"] = len(numbers)
    return [_unwrapped(e[m.end() :]) if m else e for e, m in zip(entries, marks, strict=True)]
