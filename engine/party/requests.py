"""Requests for a seat, a name or a screen: who may answer one, and what approving it does."""

from collections import Counter
from dataclasses import replace

from kems.engine.game import PlayerId
from kems.engine.party import joining, names, roster
from kems.engine.party.outcomes import Outcome, refuse
from kems.engine.party.presence import Caller, Presence
from kems.engine.party.roster import DEVICES_REMEMBERED, Door, Request

HOST_ANSWERS_WITHIN_MS = 15_000


def waiting(now: Presence) -> list[Request]:
    """The requests whose screens are connected. The others are kept until their screens return."""
    devices = {caller.device for caller in now.callers}
    return [request for request in now.party.requests if request.device in devices]


def has_lapsed(now: Presence, request: Request) -> bool:
    if request.kind == "seat" and request.player in now.people:
        return True
    return request.player is not None and now.party.player(request.player) is None


def ask_for_seat(now: Presence, caller: Caller, player_id: PlayerId) -> Outcome:
    player = now.party.player(player_id)
    if not now.may(caller, "see_table"):
        return refuse("not_allowed")
    if caller.device in now.party.owners:
        return refuse("already_joined")
    if player is None or player.bot:
        return refuse("no_such_player")
    if joining.was_given_away(now, caller.device, player):
        return joining.give_seat(now, caller.device, player, remember=False)
    if player_id in now.people:
        return refuse("seat_in_use")
    if now.may(caller, "manage"):
        return joining.give_seat(now, caller.device, player, remember=True)
    return joining.ask(now, caller, "seat", player_id)


def ask_to_show(now: Presence, caller: Caller) -> Outcome:
    """A table screen asks to watch a locked table, or to be the one that the room watches."""
    if not now.may(caller, "see_table"):
        return joining.ask(now, caller, "watch")
    if now.may(caller, "be_table_screen"):
        return Outcome(door=replace(now.door, chosen_screen=caller.browser))
    return joining.ask(now, caller, "table_screen")


def may_answer(now: Presence, caller: Caller, request: Request) -> bool:
    if now.may(caller, "manage"):
        return True
    if request.kind == "table_screen":
        # A leader may not approve their own second tab, which would show them the Wi-Fi's QR code.
        return now.may(caller, "run_match") and request.browser != caller.browser
    if request.kind != "seat" or request.player is None:
        return False
    host_may_yet = now.host_is_here and now.now_ms < request.id / 1000 + HOST_ANSWERS_WITHIN_MS
    if host_may_yet or not now.is_long_away(request.player):
        return False
    return _may_give_seat(now, caller, request.player)


def answer(now: Presence, request: Request, approve: bool, by_host: bool, made_up: bool) -> Outcome:
    """`made_up` gives a made-up name in place of the one that was asked for."""
    now = replace(now, party=roster.withdraw(now.party, request.device))
    if not approve:
        return Outcome(now.party, turned_down=(request.device,))
    outcome = _grant(now, request, by_host, made_up)
    door = outcome.door or now.door
    if outcome.refusal:
        return Outcome(now.party, refusal=outcome.refusal, turned_down=(request.device,))
    return replace(outcome, party=outcome.party or now.party, door=admit(door, request.browser))


def approve_all(now: Presence, numbers: tuple[int, ...], made_up: bool) -> Outcome:
    """Approve the requests that the host was shown, except where two ask to be the same person."""
    shown = [request for request in waiting(now) if request.id in numbers]
    wanted = Counter(_whom(now, request) for request in shown)
    turned_down: tuple[str, ...] = ()
    for request in shown:
        if wanted[_whom(now, request)] == 1 or (made_up and is_a_new_name(now, request)):
            outcome = answer(now, request, True, by_host=True, made_up=made_up)
            turned_down += outcome.turned_down
            now = after(now, outcome)
    return Outcome(now.party, now.door, now.group, turned_down=turned_down)


def after(now: Presence, outcome: Outcome) -> Presence:
    party, door = outcome.party or now.party, outcome.door or now.door
    return replace(now, party=party, door=door, group=outcome.group or now.group)


def admit(door: Door, *browsers: str) -> Door:
    admitted = tuple(dict.fromkeys((*door.admitted, *browsers)))[-DEVICES_REMEMBERED:]
    return replace(door, admitted=admitted) if door.locked else door


def is_a_new_name(now: Presence, request: Request) -> bool:
    return bool(request.name) and joining.holder_of(now, request.name) is None


def _may_give_seat(now: Presence, caller: Caller, seat: PlayerId) -> bool:
    """Whether the caller may give away this seat when the host does not answer.

    Nobody may if they could gain by it, such as by learning an opponent's secret.
    """
    player, person = now.party.owners.get(caller.device), now.person_of(now.party.player(seat))
    if (sharers := now.game.teams.secret_sharers(now.state, seat)) is not None:
        return player in sharers
    if person and person.id in now.group.with_results and not (now.in_match and seat in now.seated):
        return False
    allies = set(now.people).intersection(now.game.teams.allies(now.state, seat))
    return player in allies if allies else now.may(caller, "run_match")


def _grant(now: Presence, request: Request, by_host: bool, made_up: bool) -> Outcome:
    player = now.party.player(request.player)
    person = now.person_of(player)
    match request.kind:
        case "seat" if player and person:
            # If the person has results, only the host can let this browser be them on later
            # evenings.
            remember = by_host or person.id not in now.group.with_results
            return joining.give_seat(now, request.device, player, remember)
        case "join":
            return joining.join_with_approval(now, request.device, request.name, made_up)
        case "rename" if person:
            name = joining.made_up_name(now) if made_up else request.name
            return joining.rename(now, person, name, fixed=made_up)
        case "watch":
            return Outcome()  # `answer` admits the browser, which is all that it asked for.
        case "table_screen":
            return Outcome(door=replace(now.door, chosen_screen=request.browser))
    return refuse("no_such_player")


def _whom(now: Presence, request: Request) -> object:
    person = now.person_of(now.party.player(request.player))
    return names.likeness(request.name or (person.name if person else "")) or request.id
