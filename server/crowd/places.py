"""What each table is told of the crowd, and what the big screen shows of each table."""

from dataclasses import replace

from kems.engine.crowd import sizes
from kems.engine.game import PlayerId
from kems.server.crowd.seats import Seats
from kems.server.tables import views
from kems.server.tables.messages import CrowdView, SideGlance, TableGlance, TournamentView
from kems.server.tables.place import Place
from kems.server.tables.table import Table


def table_sizes(hall: Table, people: int) -> tuple[int, ...]:
    return sizes.for_pairs(people) if hall.game.crowds.tournaments else sizes.for_teams(people)


def is_hall(seats: Seats) -> bool:
    """Whether the first table is now the hall, and not a table to play at."""
    hall = seats.hall
    is_too_full = len(hall.sitting.party.people) > sizes.MOST_IN_ONE_LOBBY
    is_in_lobby = hall.game.tempo(hall.state) == "lobby"
    return bool(seats.in_use()) or hall.sitting.in_tournament or (is_too_full and is_in_lobby)


def places(seats: Seats, stage_ends_ms: float | None) -> dict[Table, Place]:
    hall, in_use, everyone = seats.hall, seats.in_use(), seats.everyone()
    sitting, numbers = hall.sitting, {table: n for n, table in enumerate(seats.sides(), 1)}
    # A final with no rounds before it belongs to the evening's own standings.
    held = sitting.tournament
    shared = Place(tournament=held.sittings if held and held.rounds else None)

    def crowd_at(table: Table) -> CrowdView:
        tournament = _tournament(hall, table, stage_ends_ms)
        number = numbers.get(table)
        return CrowdView(hall.record.code, number, bool(in_use), sitting.all_paused, tournament)

    is_offered = len(everyone) > sizes.MOST_AT_A_TABLE or in_use
    unfinished = (table.unfinished for table in seats.tables.real() if table.unfinished)
    first = replace(
        shared,
        split=table_sizes(hall, len(seats.playing())) if is_offered else (),
        unfinished=next(unfinished, None),
    )
    if is_hall(seats):
        first = replace(
            first,
            crowd=crowd_at(hall),
            phones_may_lead=False,
            tables=tuple(_glance(table, numbers[table]) for table in in_use),
            everyone=tuple(everyone),
        )
    may_lead = not (sitting.in_tournament or sitting.all_paused)
    side = replace(shared, is_locked=hall.record.door.locked, phones_may_lead=may_lead)
    return {hall: first} | {table: replace(side, crowd=crowd_at(table)) for table in numbers}


def _tournament(hall: Table, table: Table, ends_ms: float | None) -> TournamentView | None:
    held = hall.sitting.tournament
    if held is None:
        return None
    return TournamentView(
        round=len(held.rounds),
        rounds=held.rounds_planned,
        in_final=held.in_final,
        is_final_next=held.stage == "break" and held.is_final_next,
        stage=held.stage,
        ends_ms=None if ends_ms is None else round(ends_ms - table.clock.to_steady(0)),
        left_ms=held.stage_left_ms if ends_ms is None else None,
    )


def _glance(table: Table, number: int) -> TableGlance:
    scene, game, state = table.scene(), table.game, table.state
    snapshot, result = scene.table, game.result(state)
    shown = {
        p.id: views.player_view(snapshot, p, scene.lags_ms.get(p.id))
        for p in snapshot.party.players
    }

    def score_of(player: PlayerId) -> int | None:
        side = dict(result.sides).get(player) if result else None
        return result.scores[side] if result and side is not None and result.scores else None

    teams = (sorted({player, *game.teams.allies(state, player)}) for player in snapshot.seated)
    sides = tuple(
        SideGlance(tuple(shown[player] for player in team if player in shown), score_of(team[0]))
        for team in dict.fromkeys(map(tuple, teams))
    )
    return TableGlance(
        number=number,
        code=table.record.code,
        tempo=game.tempo(state),
        paused=state.pause is not None,
        is_ready=game.crowds.tournaments is None or game.crowds.tournaments.is_ready(state),
        sides=sides,
        waiting=tuple(each for player, each in shown.items() if player not in snapshot.seated),
        call=game.crowds.latest_call(state),
    )
