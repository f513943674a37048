"""Turns cells into cards, without quotes, bullets, list numbers, duplicates or long entries."""

import re
from collections.abc import Iterator
from itertools import takewhile
from string import ascii_lowercase

from kems.engine.codenames.spelling import distinct, fits_a_card, tidy
from kems.engine.wordgames.deck import MAX_OWN_WORDS
from kems.server.words.answers import Notes, WordFileError
from kems.server.words.grid import NotAWord

_EMPHASISED = re.compile(r"(\*{1,3}|__?|`)(\w.*?)\1")
_BULLET = re.compile(
    r"^(?:(?:\*(?!\*)|[-+>·•‣\u2043◦▪■□●○☐☑✓✔→➢\u2013\u2014]|\[[ xX]?\]|[a-z]\) ) ?)+"
)
_NUMBER = re.compile(r"[(#]?([1-9]\d{0,4}|0\d?)([.):]+ ?| - | \u2013 | |$)")
_QUOTED = re.compile(r"""["'“”„«»\u2018\u2019](.*)["'“”«»\u2018\u2019]""")
_ERROR_VALUE = re.compile(r"#[A-Z/0]+[!?]|#N/A|#I/T")


def cards_of(cells: list[str], is_numbered: bool, notes: Notes) -> tuple[str, ...]:
    entries = [bare(cell) for cell in cells if not isinstance(cell, NotAWord)]
    notes["not_words"] += len(cells) - len(entries)
    cards = []
    for entry in entries if is_numbered else _without_numbering(_without_letters(entries), notes):
        if "\ufffd" in entry or _ERROR_VALUE.fullmatch(entry):
            notes["not_words"] += 1
        elif fits_a_card(entry):
            cards.append(entry)
        elif any(map(str.isalnum, entry)):
            notes["too_long"] += 1
    words = distinct(cards)
    notes["duplicates"] = len(cards) - len(words)
    if not words:
        raise WordFileError("no_separators" if notes["too_long"] else "empty")
    if len(words) > MAX_OWN_WORDS:
        raise WordFileError("too_many_words")
    return words


def bare(cell: str) -> str:
    if cell.isalnum():  # Most cells are a single plain word.
        return tidy(cell)
    return unquoted(_BULLET.sub("", unquoted(tidy(cell))))


def unquoted(text: str) -> str:
    if emphasised := _EMPHASISED.fullmatch(text):
        return emphasised[2]
    quoted = _QUOTED.fullmatch(text)
    return quoted[1].replace('""', '"').strip() if quoted else text


def _without_letters(entries: list[str]) -> list[str]:
    """Remove list letters, but only in a run that starts at "a.", so "e. coli" stays a card."""
    starts = {entry[:3] for entry in entries}
    run = set(takewhile(starts.__contains__, (f"{letter}. " for letter in ascii_lowercase)))
    return [unquoted(each[3:]) if len(run) > 1 and each[:3] in run else each for each in entries]


def _without_numbering(entries: list[str], notes: Notes) -> Iterator[str]:
    """Remove list numbers, but only those in a run, so "17. mai" and "1814" stay cards."""
    matches = [_NUMBER.match(entry) for entry in entries]
    labels = {(int(match[1]), match[2].strip()) for match in matches if match}
    all_numbered = len(entries) > 1 and all(matches) and min(labels)[0] == 1
    runs = ({(number + step, mark) for step in range(3)} for number, mark in labels)
    in_runs = {label for run in runs if run <= labels for label in run}
    for entry, match in zip(entries, matches, strict=True):
        if match and (all_numbered or (int(match[1]), match[2].strip()) in in_runs):
            notes["numbering"] += 1
            yield unquoted(entry[match.end() :])
        else:
            yield entry
