"""Records a table's finished match among the group's results."""

from kems.engine.game import MatchResult
from kems.engine.party.results import lines_of
from kems.server.groups.stored_group import StoredGroup
from kems.server.tables.sitting import Sitting


def record_result(
    stored_group: StoredGroup, sitting: Sitting, result: MatchResult | None, now_s: float
) -> None:
    """Correcting a match replaces its stored result, and reopening it removes that result."""
    game, recorded = sitting.party.game, sitting.recorded
    is_over = result is not None and not sitting.in_match
    if result and is_over and result != recorded:
        lines = lines_of(result, sitting.party)
        stored_group.record(f"{sitting.id}/{game}/{result.number}", game, result, lines, now_s)
    elif result and recorded and not is_over and result.number == recorded.number:
        stored_group.withdraw(f"{sitting.id}/{game}/{result.number}")
    sitting.recorded = result if is_over else None
