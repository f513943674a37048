"""What the party becomes after an action. The asker's power has already been checked."""

from dataclasses import asdict, replace

from kems.engine.game import PlayerId
from kems.engine.party import actions as do
from kems.engine.party import joining, names, requests, roster
from kems.engine.party.group import FACES
from kems.engine.party.outcomes import Outcome, refuse
from kems.engine.party.roster import DEVICES_REMEMBERED, Door, LostSeat, Party, Player
from kems.engine.party.snapshot import Caller, TableSnapshot


def decide(table: TableSnapshot, caller: Caller, action: object) -> Outcome:
    party, own = table.party, table.party.player(table.party.owners.get(caller.device))
    match action:
        case do.Join(name):
            return joining.join(table, caller, name)
        case do.AddPlayer(name):
            return joining.add_by_name(table, name)
        case do.AskForSeat(player) if player is not None:
            return requests.ask_for_seat(table, caller, player)
        case do.AskForSeat():
            return Outcome(roster.withdraw(party, caller.device))
        case do.AskToShow():
            return requests.ask_to_show(table, caller) if own is None else refuse("already_joined")
        case do.AnswerSeat():
            return _answer(table, caller, action)
        case do.ApproveAll(numbers, made_up):
            return requests.approve_all(table, numbers, made_up)
        case do.Remove() | do.Rename() | do.StandIn() | do.NameLeader() | do.PinBot():
            subject = party.player(action.player)
            return _about(table, caller, subject, action) if subject else refuse("no_such_player")
        case do.ChooseFace(face) if face in range(FACES) and (person := table.person_of(own)):
            return Outcome(group=table.group.with_person(person, face=face))
        case do.RenamePerson(person_id, name) if person := table.group.people.get(person_id):
            name = joining.made_up_name(table) if name is None else name
            return joining.rename(table, person, name, fixed=caller.device not in person.devices)
        case do.RenamePerson():
            return refuse("no_such_player")
        case do.EndEvening(on):
            return refuse("not_now") if table.in_match else Outcome(replace(party, podium=on))
        case do.CheckRoom():
            return Outcome() if table.game.tempo(table.state) == "lobby" else refuse("not_now")
        case do.Strike():
            return Outcome()
        case do.ChooseGame(game) if game in table.games:
            return refuse("not_now") if table.in_match else Outcome(replace(party, game=game))
        case do.AddBots(fill):
            return _add_bots(table, fill)
        case do.SetBotLevel(level):
            return Outcome(replace(party, bot_level=level))
        case do.Readmit():
            return Outcome(group=replace(table.group, kept_out=()))
        case do.ChangeGroup():
            return _change_group(table, action)
    return refuse("malformed")


def tidied(table: TableSnapshot) -> Party:
    """The party without lapsed requests or deleted people, and with a leader if anyone can lead."""
    party = table.party
    for player in party.players:
        if not (player.bot or table.person_of(player)):
            party = roster.remove(party, player.id, "removed", table.named_in_match)
    if lapsed := [each for each in party.requests if requests.has_lapsed(table, each)]:
        party = replace(party, requests=tuple(r for r in party.requests if r not in lapsed))
    phones = [player.id for player in party.players if player.id in party.owners.values()]
    if party.leader is None and phones:
        party = replace(
            party, leader=min(phones, key=lambda player: player not in table.present_players)
        )
    return party


def _answer(table: TableSnapshot, caller: Caller, action: do.AnswerSeat) -> Outcome:
    request = next((each for each in requests.waiting(table) if each.id == action.request), None)
    if request is None:
        return refuse("not_now")
    if not requests.may_answer(table, caller, request):
        return refuse("not_allowed")
    return requests.answer(
        table, request, action.approve, table.may(caller, "manage"), action.made_up
    )


def _about(table: TableSnapshot, caller: Caller, player: Player, action: object) -> Outcome:
    """Decide an action that names a player. Some need more power if that is not the asker."""
    is_own, is_host = (
        table.party.owners.get(caller.device) == player.id,
        table.may(caller, "manage"),
    )
    leads = table.may(caller, "run_match")
    match action:
        case do.Remove(_, keep_out) if is_host or (
            not keep_out and (is_own or (leads and player.bot))
        ):
            return _remove(table, player.id, keep_out, is_own)
        case do.Rename(_, name) if is_host or is_own:
            return _rename(table, caller, player, name, is_own)
        case do.StandIn(_, on) if leads or is_own:
            return _stand_in(table, player, on, is_own, is_host)
        case do.NameLeader() if player.id in table.present_players:
            return Outcome(replace(table.party, leader=player.id))
        case do.NameLeader():
            return refuse("not_now")
        case do.PinBot(_, on) if player.bot:
            return Outcome(roster.change(table.party, player.id, pinned=on))
        case do.PinBot():
            return refuse("no_such_player")
    return refuse("not_allowed")


def _remove(table: TableSnapshot, player: PlayerId, keep_out: bool, is_own: bool) -> Outcome:
    """A phone that the host removes must ask again at a locked table."""
    why: LostSeat | None = None if is_own else "removed"
    party = roster.remove(table.party, player, why, table.named_in_match)
    if is_own:
        return Outcome(party)
    devices = [device for device, owned in table.party.owners.items() if owned == player]
    door = replace(table.door, admitted=tuple(d for d in table.door.admitted if d not in devices))
    kept_out = (*table.group.kept_out, *devices)[-DEVICES_REMEMBERED:]
    return Outcome(party, door, replace(table.group, kept_out=kept_out) if keep_out else None)


def _rename(
    table: TableSnapshot, caller: Caller, player: Player, name: str, is_own: bool
) -> Outcome:
    person = table.person_of(player)
    if person is None:
        return joining.rename_bot(table, player, name)
    if table.may(caller, "manage"):
        return joining.rename(table, person, name, fixed=not is_own)
    if not joining.may_rename(table, person):
        return refuse("name_is_fixed")
    outcome = joining.rename(table, person, name, fixed=False)
    if table.group.name_rule == "approve" and not outcome.refusal:
        return joining.ask(table, caller, "rename", player.id, names.tidy(name))
    return outcome


def _stand_in(
    table: TableSnapshot, player: Player, on: bool, is_own: bool, is_host: bool
) -> Outcome:
    if player.bot:
        return refuse("no_such_player")
    if on and (table.game.bots is None or player.id not in table.seated or not table.in_match):
        return refuse("not_now")
    if on and not is_own and player.id in table.present_players:
        return refuse("seat_in_use")
    if on and not (is_own or is_host or table.is_long_away(player.id)):
        return refuse("too_soon")
    return Outcome(roster.change(table.party, player.id, stand_in=on))


def _add_bots(table: TableSnapshot, fill: bool) -> Outcome:
    if table.game.bots is None:
        return refuse("not_now")
    for _ in range(table.game.bots.wanted(table.state) if fill else 1):
        outcome = joining.add_bot(table)
        if outcome.refusal:
            return outcome
        table = requests.after(table, outcome)
    return Outcome(table.party)


def with_lock(table: TableSnapshot, locked: bool) -> Door:
    """Locking admits those who are here, except a removed player who is still watching."""
    if locked == table.door.locked:
        return table.door
    removed = {device for device, why in table.party.lost_seats.items() if why == "removed"}
    here = (caller.browser for caller in table.callers if table.may(caller, "see_table"))
    inside = [browser for browser in here if browser not in removed]
    known = filter(None, [*table.party.owners, table.door.chosen_screen])
    return requests.admit(replace(table.door, locked=locked, admitted=()), *inside, *known)


def _change_group(table: TableSnapshot, action: do.ChangeGroup) -> Outcome:
    changes = {field: value for field, value in asdict(action).items() if value is not None}
    if action.name is not None:
        changes["name"] = names.tidy(action.name)
        if fault := names.fault_in(changes["name"]):
            return refuse(fault)
    return Outcome(group=replace(table.group, **changes))
