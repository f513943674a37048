"""Plain text to rows: one card a line, CSV, a glossary, Markdown, or an export of flash cards."""

import csv
import html
import re

from kems.server.words.answers import Notes, Split
from kems.server.words.cards import BULLET
from kems.server.words.grid import Grid, rows_of

# A space must follow the mark, so that "#4 Privet Drive" is not taken for a comment.
_COMMENT = re.compile(r"\s*(?:#+|//)(?: (?!\|)|$)|#(?:separator|html|[a-z ]+ column|columns|tags):")
_ANKI_LABELS = re.compile(r"^#[a-z]+ column:(\d{1,3})", re.MULTILINE)
# Excel's first line, a code fence, and the rule in a Markdown table.
_MARKUP = re.compile(r'"?sep=.["\s,;]*|```\w*|[|: ]*+---[-|: ]*')
_TAG = re.compile(r"</?[a-z][^<>]*>")
_QUOTED = re.compile(r'"[^"]*"')
# A spreadsheet that opened a CSV file as one column saves each row in quotes.
_QUOTED_ROW = re.compile(r'"(?=[^"]*[,;][^\W\d])[^"]*"')
_CURLY_CELL = re.compile(r"(^|[,;\t] ?)[“«„]([^“”«»„]*)[”»“](?=[,;\t]|$)")
_OTHER_COMMAS = str.maketrans("\u3001\uff0c\uff64\u060c\uff1b", ",,,,;")
# What stands between a word and its meaning. A hyphen needs a space, so "t-skjorte" stays whole.
_GLOSS = re.compile(
    r"(?<=\S) *+(?:(?<=\s)[-/~]\s|-\s(?!og |and )|[-=]{1,3}>|(?<![:/])(?!://)[-/#@~^:<>$%&_]{2,}"
    r"|[=→]|(?<!\d)[\u2013\u2014]|:(?![/\d]))[ =]*+(?=\S)"
)
# "Animals: dog, cat, horse" names a topic, and is no word with its meaning.
_TOPIC = re.compile(r"[^:,\t]{1,40}: ([^:,\t]+(?:,[^:,\t]+){2,})")
_TIGHT_HYPHEN = re.compile(r"(?<=\w\w)-(?=\w\w)")
_CLOZE = re.compile(r"^[^{]*\{\{c\d+::([^:}]+).*")
_WIDE_GAP = re.compile(r"(?<=[^\s,.)])  ++(?=\S)")
_COUNT = re.compile(r"(?<=[^\s,]) (?=\(?\d[\d.,]*+%?\)?$)")


def text_grid(text: str, split: Split | None, notes: Notes) -> Grid:
    lines = _lines(text, notes)
    if split is None:
        lines = _as_one_list(lines, notes) or lines
    separator = _separator(lines, split)
    if isinstance(separator, re.Pattern):
        most = 0 if separator is _WIDE_GAP else 1
        rows = rows_of(separator.split(line, most) for line in lines)
        return Grid(rows, "columns", is_glossary=separator is not _WIDE_GAP)
    records, is_anki = _records(lines, separator), text.startswith("#separator:")
    if is_anki or (separator == "\t" and "\t" in text):  # Flash cards keep their formatting.
        records = [[_plain(cell) for cell in row] for row in records]
    labels = {int(number) for number in _ANKI_LABELS.findall(text)}
    rows = rows_of(("" if n in labels else c for n, c in enumerate(row, 1)) for row in records)
    return Grid(rows, "commas" if separator == "," else None, is_anki)


def _lines(text: str, notes: Notes) -> list[str]:
    lines = []
    for line in text.translate(_OTHER_COMMAS).splitlines():
        if _COMMENT.match(line):
            notes["comments"] += 1
        elif not _MARKUP.fullmatch(line := BULLET.sub("", line.strip(" "))):
            if (line[:1] == line[-1:] == "|") or _QUOTED_ROW.fullmatch(line):
                line = line[1:-1]
            lines.append(_CURLY_CELL.sub(r'\1"\2"', line))
    if len(lines) != 1 or ";" not in lines[0]:
        return lines
    # Quizlet can put all its rows on one line, with semicolons between them.
    rows = lines[0].rstrip(";").split(";")
    if len(rows) > 2 and all(re.search("[,\t]", row) or _GLOSS.search(row) for row in rows):
        return rows
    return lines if '"' in lines[0] else [",".join(rows)]


def _as_one_list(lines: list[str], notes: Notes) -> list[str] | None:
    """One card a line, for lines that look like rows but hold a list that merely runs on."""
    filled = [line for line in lines if line.strip()]
    topics = [found[1] for line in filled if (found := _TOPIC.fullmatch(line))]
    if topics and len(topics) == len(filled):
        notes["title"] += len(topics)
        return [card.strip() for words in topics for card in words.split(",")]
    if len(filled) > 2 and ", " in filled[0] and all(line[-1] == "," for line in filled[:-1]):
        return [card.strip() for line in filled for card in line.split(",") if card.strip()]
    return None


def _plain(cell: str) -> str:
    """A flash card's text without its formatting. Of a sentence with a gap, the missing word."""
    return _CLOZE.sub(r"\1", html.unescape(_TAG.sub(_untagged, cell)))


def _untagged(tag: re.Match[str]) -> str:
    return " " if tag[0].startswith(("<br", "<div")) else ""


def _separator(lines: list[str], split: Split | None) -> str | re.Pattern[str]:
    """The first kind of separator that is on most lines. A tab needs to be on only one."""
    entries = [_QUOTED.sub("x", line) for line in lines if line.strip() and line[-1] != ":"]
    kinds: list[str | re.Pattern[str]] = ["\t", ";", "|"]
    if split in (None, "columns"):
        # If the words repeat, as in "Rom 1" and "Rom 2", the numbers are part of the cards.
        counted = {_COUNT.split(line)[0] for line in entries if _COUNT.search(line)}
        are_counts = len(counted) > max(2, 0.8 * len(entries))
        kinds += [_GLOSS, _WIDE_GAP, *[_COUNT] * are_counts, ","]
        # A hyphen with no space parts a glossary only if every line has one.
        if len(entries) > 3 and all(len(_TIGHT_HYPHEN.findall(line)) == 1 for line in entries):
            kinds.append(_TIGHT_HYPHEN)
    elif split == "commas":
        kinds.append(",")
    for kind in kinds:
        pattern = re.compile(re.escape(kind)) if isinstance(kind, str) else kind
        counts = [len(pattern.findall(line)) for line in entries]
        most = sum(map(bool, counts)) - len(entries) / 2
        if most > 0 or (most == 0 and sum(counts) >= len(entries) > 0):
            return kind
    return "\t"


def _records(lines: list[str], separator: str) -> list[list[str]]:
    ended = (f"{line}\n" for line in lines)
    try:
        return list(csv.reader(ended, delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:  # A quote that is never closed must not swallow the rest of the list.
        return [line.split(separator) for line in lines]
