"""Which person a name means, and whether the host must be asked.

A name is held by someone who is at one of the evening's tables, has results, or has left the match
that is being played. A browser that has never been that person needs the host's approval to use it.
"""

from kems.engine.chance import chance
from kems.engine.game import PlayerId, Refusal
from kems.engine.party import names, roster
from kems.engine.party.group import FACES, Person, PersonId
from kems.engine.party.outcomes import Outcome, refuse
from kems.engine.party.roster import BOT_NAMES, Player, Request, RequestKind
from kems.engine.party.snapshot import Caller, TableSnapshot


def join(table: TableSnapshot, caller: Caller, typed_name: str) -> Outcome:
    name = names.tidy(typed_name)
    if caller.device in table.party.owners:
        return refuse("already_joined")
    if fault := names.fault_in(name):
        return refuse(fault)
    if not table.may(caller, "see_table"):  # An outsider is not even told which names are taken.
        return ask(table, caller, "join", name=name)
    person = _meant_by(table, caller.device, name)
    if person and (player := table.party.player_for(person.id)):
        if was_given_away(table, caller.device, player):
            return give_seat(table, caller.device, player, remember=False)
        return refuse("name_taken", player.id)  # The phone can then ask for that player's seat.
    if _is_taken(table, name, person):
        return refuse("name_taken")
    # Someone who is away from another table has a seat there, and perhaps a secret with it.
    is_known = person and caller.device in person.devices and person.id not in table.elsewhere
    if table.may(caller, "manage") or is_known:
        return _add(table, person or _new_person(table, name), caller.device)
    needs_a_yes = person or table.door.locked or name_given_to(table, caller.device)
    if not needs_a_yes and table.group.name_rule == "made_up":
        return _add(table, _new_person(table, made_up_name(table), fixed=True), caller.device)
    if needs_a_yes or table.group.name_rule == "approve":
        return ask(table, caller, "join", name=name)
    return _add(table, _new_person(table, name), caller.device)


def join_with_approval(table: TableSnapshot, device: str, name: str, made_up: bool) -> Outcome:
    """Join a device that the host has approved under this name."""
    person = _meant_by(table, device, name)
    if person and (player := table.party.player_for(person.id)):
        is_free = player.id not in table.present_players
        return give_seat(table, device, player, remember=True) if is_free else refuse("seat_in_use")
    if _is_taken(table, name, person):
        return refuse("name_taken")
    if person is None and (made_up or table.group.name_rule == "made_up"):
        person = _new_person(table, made_up_name(table), fixed=True)
    fixed = name_given_to(table, device) is not None
    return _add(table, person or _new_person(table, name, fixed), device)


def add_by_name(table: TableSnapshot, typed_name: str) -> Outcome:
    """The host adds someone who has no phone."""
    name = names.tidy(typed_name)
    person = holder_of(table, name)
    if fault := names.fault_in(name):
        return refuse(fault)
    if _bot_called(table, name) or (person and _is_at_a_table(table, person)):
        namesake = table.party.player_for(person.id) if person else None
        return refuse("name_taken", namesake.id if namesake else None)
    return _add(table, person or _new_person(table, name), None)


def add_bot(table: TableSnapshot) -> Outcome:
    name = next((name for name in BOT_NAMES if _is_free_for_a_bot(table, name)), None)
    return Outcome(roster.add(table.party, None, bot_name=name)) if name else refuse("table_full")


def rename(table: TableSnapshot, person: Person, typed_name: str, fixed: bool) -> Outcome:
    """Results belong to a person and not a name, so a name that another holds is refused."""
    name = names.tidy(typed_name)
    if fault := names.fault_in(name):
        return refuse(fault)
    if _bot_called(table, name) or holder_of(table, name, other_than=person):
        return refuse("name_taken")
    return Outcome(group=table.group.with_person(person, name=name, name_is_fixed=fixed))


def may_rename(table: TableSnapshot, person: Person | None) -> bool:
    """Whether that person may choose a name for themselves."""
    return person is not None and not person.name_is_fixed and table.group.name_rule != "made_up"


def rename_bot(table: TableSnapshot, bot: Player, typed_name: str) -> Outcome:
    name = names.tidy(typed_name)
    if fault := names.fault_in(name):
        return refuse(fault)
    if _bot_called(table, name) not in (None, bot) or holder_of(table, name):
        return refuse("name_taken")
    return Outcome(roster.change(table.party, bot.id, bot_name=name))


def give_seat(table: TableSnapshot, device: str, player: Player, remember: bool) -> Outcome:
    """With `remember`, that device may be this person on later evenings too."""
    why: roster.LostSeat = "taken_back" if was_given_away(table, device, player) else "given_away"
    party = roster.seat(roster.unseat(table.party, player.id, why), device, player.id)
    person = table.person_of(player)
    group = table.group.with_arrival(person, device) if person and remember else None
    return Outcome(party, group=group)


def was_given_away(table: TableSnapshot, device: str, player: Player) -> bool:
    """True if that device held the seat until it went to another, and so may have it back."""
    was_theirs = table.party.former_owners.get(device) == player.id
    return was_theirs and table.party.lost_seats.get(device) == "given_away"


def ask(
    table: TableSnapshot,
    caller: Caller,
    kind: RequestKind,
    player: PlayerId | None = None,
    name: str = "",
) -> Outcome:
    """File a request. A join or a rename is also refused for now, since it has not happened yet."""
    number = max([round(table.now_ms * 1000), *(each.id + 1 for each in table.party.requests)])
    request = Request(number, kind, caller.device, caller.browser, player, name)
    refusal = Refusal("needs_approval") if name else None
    return Outcome(roster.ask(table.party, request), refusal=refusal)


def holder_of(table: TableSnapshot, name: str, other_than: Person | None = None) -> Person | None:
    left_the_match = {p.person for p in table.party.departed if p.id in table.named_in_match}
    namesakes = [each for each in table.group.named(name) if each != other_than]
    here = [each for each in namesakes if table.party.player_for(each.id)]
    holding = table.group.with_results.union(table.elsewhere, filter(None, left_the_match))
    return next(iter(here or [each for each in namesakes if each.id in holding]), None)


def name_given_to(table: TableSnapshot, device: str) -> str | None:
    """The name that the host chose for whoever used that device last, if the host did."""
    last = table.group.last_on(device)
    return last.name if last and last.name_is_fixed else None


def made_up_name(table: TableSnapshot) -> str:
    lots = chance(table.seed, "name", table.party.joined, table.now_ms)
    return names.made_up(table.language, lambda name: not table.group.named(name), lots)


def _meant_by(table: TableSnapshot, device: str, name: str) -> Person | None:
    """The person that this device means by the name.

    It prefers a person that the device has played as, unless that person has no results and
    somebody else now holds the name.
    """
    own = next((each for each in table.group.named(name) if device in each.devices), None)
    if own and own.id in table.group.with_results:
        return own
    return holder_of(table, name) or own


def _is_taken(table: TableSnapshot, name: str, person: Person | None) -> bool:
    """True if a bot here has the name, or its person is present at another table."""
    return bool((person and table.elsewhere.get(person.id)) or _bot_called(table, name))


def _new_person(table: TableSnapshot, name: str, fixed: bool = False) -> Person:
    faces = [person.face for player in table.party.players if (person := table.person_of(player))]
    drawn = chance(table.seed, "person", table.party.joined, table.now_ms).randbytes(8)
    return Person(PersonId(drawn.hex()), name, min(range(FACES), key=faces.count), fixed)


def _add(table: TableSnapshot, person: Person, device: str | None) -> Outcome:
    if len({*table.party.people, *table.elsewhere, person.id}) > roster.MOST_PEOPLE:
        return refuse("table_full")
    party = roster.add(table.party, person.id, phoneless=device is None, joined_ms=table.now_ms)
    if device:
        party = roster.seat(party, device, party.players[-1].id)
    return Outcome(party, group=table.group.with_arrival(person, device))


def _is_at_a_table(table: TableSnapshot, person: Person) -> bool:
    return person.id in table.elsewhere or table.party.player_for(person.id) is not None


def _bot_called(table: TableSnapshot, name: str) -> Player | None:
    like = names.likeness(name)
    return next(
        (p for p in table.party.players if p.bot and names.likeness(p.bot_name) == like), None
    )


def _is_free_for_a_bot(table: TableSnapshot, name: str) -> bool:
    is_a_players = any(table.party.player_for(person.id) for person in table.group.named(name))
    return not is_a_players and not _bot_called(table, name)
