"""Finds the title rows and the header above a list."""

import re
from statistics import median_high
from string import digits

from kems.server.words.cards import bare
from kems.server.words.grid import Row

# What the column of cards is called, in Norwegian, English, German, French and Spanish.
WORD_HEADINGS = {
    *("ord", "ordet", "ordliste", "glose", "gloser", "begrep", "begreper", "uttrykk"),
    *("word", "words", "wordlist", "term", "terms", "vocabulary", "vocab", "glossary"),
    *("wort", "wörter", "vokabeln", "mots", "vocabulaire", "palabra", "palabras", "vocabulario"),
}
LABEL_HEADINGS = {
    *("#", "nr", "no", "id", "dato", "date", "uke", "week", "kapittel", "chapter", "unit"),
    *("klasse", "ordklasse", "class", "kategori", "category", "tema", "topic", "type", "tags"),
}
_OTHER_HEADINGS = {
    *("norsk", "bokmål", "nynorsk", "engelsk", "tysk", "fransk", "spansk"),
    *("norwegian", "english", "german", "french", "spanish", "deutsch", "français", "español"),
    *("oversettelse", "forklaring", "betydning", "translation", "definition", "meaning"),
    *("front", "back", "navn", "name", "notat", "notes", "kommentar", "comment"),
}
_HEADINGS = WORD_HEADINGS | LABEL_HEADINGS | _OTHER_HEADINGS
_TITLE_WORDS = WORD_HEADINGS | {"liste", "list", "uke", "week", "kapittel", "chapter", "codenames"}
# This also matches a score, a price, a date, or a list mark such as "1." or "a)".
NUMBER = re.compile(r"[-+\u2212(#$€£]?\d[\d .,:/-]*+(?:[eE][-+]?\d+)?[%)€]?|[a-z][.)]")
_MOST_TITLE_ROWS = 6
_ROWS_SAMPLED = 50


def heading(cell: str) -> str:
    return bare(cell).lower().partition(" (")[0].rstrip(".:")


def count_titles(rows: list[Row]) -> int:
    """How many rows at the top, blank ones included, are not part of the list."""
    count = _count_opening_lines(rows)
    for at, row in enumerate(rows[:_MOST_TITLE_ROWS]):
        below = rows[at + 1 : at + _ROWS_SAMPLED]
        if at < count or not (row and (body := [each for each in below if each])):
            continue
        # Whatever stands above a gap and a header is a title too.
        follows_titles = at == count or not any(rows[count:at])
        if (follows_titles or not rows[at - 1]) and is_header(row, body):
            count = at + 1
            if len(row) > 1:
                break
        elif follows_titles and _is_title(row, below, body):
            count = at + 1
    return count


def _count_opening_lines(rows: list[Row]) -> int:
    """A few lines above a gap, such as a name and a date, that are unlike the list below it."""
    gap = rows.index({}) if {} in rows[:_MOST_TITLE_ROWS] else 0
    lines = [" ".join(row.values()) for row in rows[:gap]]
    body = [row for row in rows[gap:_ROWS_SAMPLED] if row]
    is_dated = any(map(_is_like_a_title, lines)) or any(map(str.isdigit, "".join(lines)))
    return gap if is_dated and has_capitals(dict(enumerate(lines)), body) else 0


def _is_like_a_title(text: str) -> bool:
    return not _TITLE_WORDS.isdisjoint(re.findall(r"\w+", text.lower()))


def is_header(row: Row, body: list[Row]) -> bool:
    names = [heading(cell) for cell in row.values()]
    if len(row) < min(map(len, body)):
        return False
    if len(row) == 1:  # In a list of school subjects or of languages, "Norsk" is a card.
        has_kin = any(heading(cell) in _OTHER_HEADINGS for each in body for cell in each.values())
        return names[0] in WORD_HEADINGS or (names[0] in _OTHER_HEADINGS and not has_kin)
    over_numbers = any(
        not NUMBER.fullmatch(cell) and all(NUMBER.fullmatch(each.get(n, "")) for each in body[:3])
        for n, cell in row.items()
    )
    is_named = sum(name in _HEADINGS for name in names) >= len(names) / 2
    return is_named or (len(body) > 1 and (over_numbers or has_capitals(row, body)))


def heads_a_group(row: Row, titles: list[Row]) -> bool:
    """True for "Animals:", and for "Chapter 2" in a list that began with "Chapter 1"."""
    text = row[min(row)]
    stems = {title[min(title)].rstrip(digits) for title in titles}
    is_next = text[-1].isdigit() and text.rstrip(digits) in stems
    return len(row) == 1 and (text.endswith(":") or is_next)


def has_capitals(row: Row, body: list[Row]) -> bool:
    """True if each cell of the row begins with a capital, and few of those below do."""
    below = [bare(cell)[:1].isupper() for each in body for cell in each.values()]
    return all(bare(cell)[:1].isupper() for cell in row.values()) and sum(below) <= len(below) / 4


def _is_title(row: Row, below: list[Row], body: list[Row]) -> bool:
    text = " ".join(map(bare, row.values()))
    width = median_high(map(len, body))
    is_set_apart = not below[0] and sum(not each for each in below) < len(body) / 2
    is_phrase = " " in text and len(row) == 1
    if len(row) == 1 and text.endswith(":"):
        return True
    # In a list of "Week 1", "Week 2" and so on, these are the cards.
    if _is_like_a_title(text) and not _is_like_a_title(" ".join(body[-1].values())):
        return is_phrase or len(row) < width or is_set_apart
    stands_out = is_phrase or has_capitals({1: text}, body) or is_header(body[0], body[1:] or body)
    return stands_out and (is_set_apart or len(row) == 1 < width)
