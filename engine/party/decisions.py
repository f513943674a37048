"""What the party becomes after an action. The asker's power has already been checked."""

from dataclasses import asdict, replace

from kems.engine.game import PlayerId
from kems.engine.party import actions as do
from kems.engine.party import joining, names, requests, roster
from kems.engine.party.group import FACES
from kems.engine.party.outcomes import Outcome, refuse
from kems.engine.party.presence import Caller, Presence
from kems.engine.party.roster import DEVICES_REMEMBERED, LostSeat, Party, Player


def decide(now: Presence, caller: Caller, action: object) -> Outcome:
    party, own = now.party, now.party.player(now.party.owners.get(caller.device))
    match action:
        case do.Join(name):
            return joining.join(now, caller, name)
        case do.AddPlayer(name):
            return joining.add_by_name(now, name) if now.game.phoneless_view else refuse("not_now")
        case do.AskForSeat(player) if player is not None:
            return requests.ask_for_seat(now, caller, player)
        case do.AskForSeat():
            return Outcome(roster.withdraw(party, caller.device))
        case do.AskToShow():
            return requests.ask_to_show(now, caller) if own is None else refuse("already_joined")
        case do.AnswerSeat():
            return _answer(now, caller, action)
        case do.ApproveAll(numbers, made_up):
            return requests.approve_all(now, numbers, made_up)
        case do.Remove() | do.Rename() | do.StandIn() | do.NameLeader() | do.PinBot():
            subject = party.player(action.player)
            return _about(now, caller, subject, action) if subject else refuse("no_such_player")
        case do.ChooseFace(face) if face in range(FACES) and (person := now.person_of(own)):
            return Outcome(group=now.group.with_person(person, face=face))
        case do.RenamePerson(person_id, name) if person := now.group.people.get(person_id):
            name = joining.made_up_name(now) if name is None else name
            return joining.rename(now, person, name, fixed=caller.device not in person.devices)
        case do.RenamePerson():
            return refuse("no_such_player")
        case do.EndEvening(on):
            return refuse("not_now") if now.in_match else Outcome(replace(party, podium=on))
        case do.CheckRoom():
            return Outcome() if now.game.tempo(now.state) == "lobby" else refuse("not_now")
        case do.Strike():
            return Outcome()
        case do.ChooseGame(game) if game in now.games:
            return refuse("not_now") if now.in_match else Outcome(replace(party, game=game))
        case do.AddBots(fill):
            return _add_bots(now, fill)
        case do.SetBotLevel(level):
            return Outcome(replace(party, bot_level=level))
        case do.Lock(locked):
            return _lock(now, locked)
        case do.Readmit():
            return Outcome(group=replace(now.group, kept_out=()))
        case do.ChangeGroup():
            return _change_group(now, action)
    return refuse("malformed")


def tidied(now: Presence) -> Party:
    """The party without lapsed requests or deleted people, and with a leader if anyone can lead."""
    party = now.party
    for player in party.players:
        if not (player.bot or now.person_of(player)):
            party = roster.remove(party, player.id, "removed", now.named_in_match)
    if lapsed := [each for each in party.requests if requests.has_lapsed(now, each)]:
        party = replace(party, requests=tuple(r for r in party.requests if r not in lapsed))
    phones = [player.id for player in party.players if player.id in party.owners.values()]
    if party.leader is None and phones:
        party = replace(party, leader=min(phones, key=lambda player: player not in now.people))
    return party


def _answer(now: Presence, caller: Caller, action: do.AnswerSeat) -> Outcome:
    request = next((each for each in requests.waiting(now) if each.id == action.request), None)
    if request is None:
        return refuse("not_now")
    if not requests.may_answer(now, caller, request):
        return refuse("not_allowed")
    return requests.answer(now, request, action.approve, now.may(caller, "manage"), action.made_up)


def _about(now: Presence, caller: Caller, player: Player, action: object) -> Outcome:
    """Decide an action that names a player. Some need more power if that is not the asker."""
    is_own, hosts = now.party.owners.get(caller.device) == player.id, now.may(caller, "manage")
    leads = now.may(caller, "run_match")
    match action:
        case do.Remove(_, keep_out) if hosts or (
            not keep_out and (is_own or (leads and player.bot))
        ):
            return _remove(now, player.id, keep_out, is_own)
        case do.Rename(_, name) if hosts or is_own:
            return _rename(now, caller, player, name, is_own)
        case do.StandIn(_, on) if leads or is_own:
            return _stand_in(now, player, on, is_own, hosts)
        case do.NameLeader() if player.id in now.people:
            return Outcome(replace(now.party, leader=player.id))
        case do.NameLeader():
            return refuse("not_now")
        case do.PinBot(_, on) if player.bot:
            return Outcome(roster.change(now.party, player.id, pinned=on))
        case do.PinBot():
            return refuse("no_such_player")
    return refuse("not_allowed")


def _remove(now: Presence, player: PlayerId, keep_out: bool, is_own: bool) -> Outcome:
    """A phone that the host removes must ask again at a locked table."""
    why: LostSeat | None = None if is_own else "removed"
    party = roster.remove(now.party, player, why, now.named_in_match)
    if is_own:
        return Outcome(party)
    devices = [device for device, owned in now.party.owners.items() if owned == player]
    door = replace(now.door, admitted=tuple(d for d in now.door.admitted if d not in devices))
    kept_out = (*now.group.kept_out, *devices)[-DEVICES_REMEMBERED:]
    return Outcome(party, door, replace(now.group, kept_out=kept_out) if keep_out else None)


def _rename(now: Presence, caller: Caller, player: Player, name: str, is_own: bool) -> Outcome:
    person = now.person_of(player)
    if person is None:
        return joining.rename_bot(now, player, name)
    if now.may(caller, "manage"):
        return joining.rename(now, person, name, fixed=not is_own)
    if not joining.may_rename(now, person):
        return refuse("name_is_fixed")
    outcome = joining.rename(now, person, name, fixed=False)
    if now.group.name_rule == "approve" and not outcome.refusal:
        return joining.ask(now, caller, "rename", player.id, names.tidy(name))
    return outcome


def _stand_in(now: Presence, player: Player, on: bool, is_own: bool, hosts: bool) -> Outcome:
    if player.bot:
        return refuse("no_such_player")
    if on and (now.game.bots is None or player.id not in now.seated or not now.in_match):
        return refuse("not_now")
    if on and not is_own and player.id in now.people:
        return refuse("seat_in_use")
    if on and not (is_own or hosts or now.is_long_away(player.id)):
        return refuse("too_soon")
    return Outcome(roster.change(now.party, player.id, stand_in=on))


def _add_bots(now: Presence, fill: bool) -> Outcome:
    if now.game.bots is None:
        return refuse("not_now")
    for _ in range(now.game.bots.wanted(now.state) if fill else 1):
        outcome = joining.add_bot(now)
        if outcome.refusal:
            return outcome
        now = requests.after(now, outcome)
    return Outcome(now.party)


def _lock(now: Presence, locked: bool) -> Outcome:
    """Locking admits those who are here, except a removed player who is still watching."""
    if locked == now.door.locked:
        return Outcome()
    removed = {device for device, why in now.party.lost_seats.items() if why == "removed"}
    here = (caller.browser for caller in now.callers if now.may(caller, "see_table"))
    inside = [browser for browser in here if browser not in removed]
    known = filter(None, [*now.party.owners, now.door.chosen_screen])
    return Outcome(
        door=requests.admit(replace(now.door, locked=locked, admitted=()), *inside, *known)
    )


def _change_group(now: Presence, action: do.ChangeGroup) -> Outcome:
    changes = {field: value for field, value in asdict(action).items() if value is not None}
    if action.name is not None:
        changes["name"] = names.tidy(action.name)
        if fault := names.fault_in(changes["name"]):
            return refuse(fault)
    return Outcome(group=replace(now.group, **changes))
