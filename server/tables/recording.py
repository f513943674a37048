"""A table gives back a result: the finished match goes into the group's book."""

from kems.engine.game import MatchResult
from kems.engine.party.results import lines_of
from kems.server.groups.book import Book
from kems.server.tables.sitting import Sitting


def record_result(book: Book, sitting: Sitting, result: MatchResult | None, now_s: float) -> None:
    """A match that is corrected replaces its record, and one that is reopened withdraws it."""
    game, recorded = sitting.party.game, sitting.recorded
    is_over = result is not None and not sitting.in_match
    if result and is_over and result != recorded:
        lines = lines_of(result, sitting.party)
        book.record(f"{sitting.id}/{game}/{result.number}", game, result.scores, lines, now_s)
    elif result and recorded and not is_over and result.number == recorded.number:
        book.withdraw(f"{sitting.id}/{game}/{result.number}")
    sitting.recorded = result if is_over else None
