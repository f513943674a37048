"""A device remembers the key that it has shown, whichever seat it has later."""

from kems.engine.game import Member, PlayerId


def handed_over(
    before: tuple[Member, ...], now: tuple[Member, ...]
) -> list[tuple[PlayerId, PlayerId]]:
    """Each player who has just got a device that was in use before, with whose it was then."""
    known = {(member.id, member.devices_had) for member in before}
    return [(m.id, m.was) for m in now if m.was and (m.id, m.devices_had) not in known]
