"""Requests for a seat, a name or a screen: who may answer one, and what approving it does."""

from collections import Counter
from dataclasses import replace

from kems.engine.game import PlayerId
from kems.engine.party import joining, names, roster
from kems.engine.party.outcomes import Outcome, refuse
from kems.engine.party.roster import DEVICES_REMEMBERED, Door, Request
from kems.engine.party.snapshot import Caller, TableSnapshot

HOST_ANSWERS_WITHIN_MS = 15_000


def waiting(table: TableSnapshot) -> list[Request]:
    """The requests whose screens are connected. The others are kept until their screens return."""
    devices = {caller.device for caller in table.callers}
    return [request for request in table.party.requests if request.device in devices]


def has_lapsed(table: TableSnapshot, request: Request) -> bool:
    if request.kind == "seat" and request.player in table.present_players:
        return True
    return request.player is not None and table.party.player(request.player) is None


def ask_for_seat(table: TableSnapshot, caller: Caller, player_id: PlayerId) -> Outcome:
    player = table.party.player(player_id)
    if not table.may(caller, "see_table"):
        return refuse("not_allowed")
    if caller.device in table.party.owners:
        return refuse("already_joined")
    if player is None or player.bot:
        return refuse("no_such_player")
    if joining.was_given_away(table, caller.device, player):
        return joining.give_seat(table, caller.device, player, remember=False)
    if player_id in table.present_players:
        return refuse("seat_in_use")
    if table.may(caller, "manage"):
        return joining.give_seat(table, caller.device, player, remember=True)
    return joining.ask(table, caller, "seat", player_id)


def ask_to_show(table: TableSnapshot, caller: Caller) -> Outcome:
    """A table screen asks to watch a locked table, or to be the one that the room watches."""
    if not table.may(caller, "see_table"):
        return joining.ask(table, caller, "watch")
    if table.may(caller, "be_table_screen"):
        return _choose_screen(table, caller.browser)
    return joining.ask(table, caller, "table_screen")


def may_answer(table: TableSnapshot, caller: Caller, request: Request) -> bool:
    if table.may(caller, "manage"):
        return True
    if request.kind == "table_screen":
        # A leader may not approve their own second tab, which would show them the Wi-Fi's QR code.
        return table.may(caller, "run_match") and request.browser != caller.browser
    if request.kind != "seat" or request.player is None:
        return False
    host_may_yet = table.host_is_here and table.now_ms < request.id / 1000 + HOST_ANSWERS_WITHIN_MS
    if host_may_yet or not table.is_long_away(request.player):
        return False
    return _may_give_seat(table, caller, request.player)


def answer(
    table: TableSnapshot, request: Request, approve: bool, by_host: bool, made_up: bool
) -> Outcome:
    """`made_up` gives a made-up name in place of the one that was asked for."""
    table = replace(table, party=roster.withdraw(table.party, request.device))
    if not approve:
        return Outcome(table.party, turned_down=(request.device,))
    outcome = _grant(table, request, by_host, made_up)
    door = outcome.door or table.door
    if outcome.refusal:
        return Outcome(table.party, refusal=outcome.refusal, turned_down=(request.device,))
    return replace(outcome, party=outcome.party or table.party, door=admit(door, request.browser))


def approve_all(table: TableSnapshot, numbers: tuple[int, ...], made_up: bool) -> Outcome:
    """Approve the requests that the host was shown, except where two ask to be the same person."""
    shown = [request for request in waiting(table) if request.id in numbers]
    wanted = Counter(_whom(table, request) for request in shown)
    turned_down: tuple[str, ...] = ()
    for request in shown:
        if wanted[_whom(table, request)] == 1 or (made_up and is_a_new_name(table, request)):
            outcome = answer(table, request, True, by_host=True, made_up=made_up)
            turned_down += outcome.turned_down
            table = after(table, outcome)
    return Outcome(table.party, table.door, table.group, turned_down=turned_down)


def after(table: TableSnapshot, outcome: Outcome) -> TableSnapshot:
    party, door = outcome.party or table.party, outcome.door or table.door
    return replace(table, party=party, door=door, group=outcome.group or table.group)


def admit(door: Door, *browsers: str) -> Door:
    admitted = tuple(dict.fromkeys((*door.admitted, *browsers)))[-DEVICES_REMEMBERED:]
    return replace(door, admitted=admitted) if door.locked else door


def is_a_new_name(table: TableSnapshot, request: Request) -> bool:
    return bool(request.name) and joining.holder_of(table, request.name) is None


def _may_give_seat(table: TableSnapshot, caller: Caller, seat: PlayerId) -> bool:
    """Whether the caller may give away this seat when the host does not answer.

    Nobody may if they could gain by it, such as by learning an opponent's secret.
    """
    player, person = (
        table.party.owners.get(caller.device),
        table.person_of(table.party.player(seat)),
    )
    if (sharers := table.game.teams.secret_sharers(table.state, seat)) is not None:
        return player in sharers
    if (
        person
        and person.id in table.group.with_results
        and not (table.in_match and seat in table.seated)
    ):
        return False
    allies = set(table.present_players).intersection(table.game.teams.allies(table.state, seat))
    return player in allies if allies else table.may(caller, "run_match")


def _grant(table: TableSnapshot, request: Request, by_host: bool, made_up: bool) -> Outcome:
    player = table.party.player(request.player)
    person = table.person_of(player)
    match request.kind:
        case "seat" if player and person:
            # If the person has results, only the host can let this browser be them on later
            # evenings.
            remember = by_host or person.id not in table.group.with_results
            return joining.give_seat(table, request.device, player, remember)
        case "join":
            return joining.join_with_approval(table, request.device, request.name, made_up)
        case "rename" if person:
            name = joining.made_up_name(table) if made_up else request.name
            return joining.rename(table, person, name, fixed=made_up)
        case "watch":
            return Outcome()  # `answer` admits the browser, which is all that it asked for.
        case "table_screen":
            return _choose_screen(table, request.browser)
    return refuse("no_such_player")


def _choose_screen(table: TableSnapshot, browser: str) -> Outcome:
    party = replace(table.party, watched_screen=browser)
    return Outcome(party, replace(table.door, chosen_screen=browser))


def _whom(table: TableSnapshot, request: Request) -> object:
    person = table.person_of(table.party.player(request.player))
    return names.likeness(request.name or (person.name if person else "")) or request.id
