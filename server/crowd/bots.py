"""Keeping a crowd's tables playable, with no leader to ask: bots take the seats that need one."""

from kems.engine.party import joining, roster
from kems.engine.party.group import PersonId
from kems.server.tables.table import Table


def fill_seats(table: Table) -> None:
    """Add bots to an odd number between matches, and to seats that have been left during one."""
    wanted = table.game.bots.wanted(table.state) if table.game.bots else 0
    for _ in range(wanted):
        table.sitting.party = joining.add_bot(table.snapshot()).party or table.sitting.party
    if wanted:
        table.advance()
        table.reseat(must_save=True)


def send_spare_ones_away(table: Table) -> None:
    """Call when people have come or gone between matches. A pinned bot stays."""
    named = table.snapshot().named_in_match
    for player in table.sitting.party.players:
        if player.bot and not player.pinned and not table.sitting.in_match:
            table.sitting.party = roster.remove(table.sitting.party, player.id, None, named)
    table.reseat(must_save=True)


def give_up_a_seat(table: Table, person: PersonId) -> None:
    """Someone whom the host moves to a match takes over from a bot there, if there is one."""
    snapshot, take_seat = table.snapshot(), table.game.crowds.take_vacant_seat
    players, player = snapshot.party.players, snapshot.party.player_for(person)
    bot = next((p for p in players if p.bot and not p.pinned and p.id in snapshot.seated), None)
    if bot and player and snapshot.in_match and player.id not in snapshot.seated:
        table.sitting.party = roster.remove(snapshot.party, bot.id, None, snapshot.named_in_match)
        table.reseat()
        table.direct(lambda state, moment: take_seat(state, player.id, moment))


def stand_in_for_the_absent(table: Table) -> None:
    """If the whole table is away, as just after a restart, it waits for them instead."""
    snapshot = table.snapshot()
    seated = (p for p in snapshot.party.players if p.id in snapshot.seated and not p.bot)
    absent = [p.id for p in seated if not p.stand_in and snapshot.is_long_away(p.id)]
    if absent and snapshot.in_match and snapshot.present_players:
        for player in absent:
            table.sitting.party = roster.change(table.sitting.party, player, stand_in=True)
        table.advance()
        table.reseat(must_save=True)
