"""What screens are shown of a group's past: standings, evenings, and one person's page."""

from collections.abc import Mapping

from msgspec import Struct

from kems.engine.game import PlayerId
from kems.engine.party.group import Group, Person, PersonId
from kems.engine.party.results import Standings, Totals
from kems.server.groups.deleting import DeletionView
from kems.server.groups.stored_group import StoredGroup

DAY_S = 24 * 60 * 60
EVENINGS_A_PAGE = 10
PODIUM_STEPS = 3


class PersonView(Struct, frozen=True):
    person: PersonId
    name: str
    label: str
    face: int


class StandingView(PersonView, frozen=True):
    rank: int
    """Counted from 1. People who are level on wins, matches and calls share a rank."""
    played: int
    wins: int
    right_calls: int
    wrong_calls: int
    caught: int
    guesses: int
    player: PlayerId | None = None
    """Set only in a table's view, for someone who has been at that table tonight."""
    difference: int | None = None
    """The points difference, in a tournament's standings."""


class EveningView(Struct, frozen=True):
    number: int
    began_s: float
    podium: tuple[StandingView, ...]


class History(Struct, frozen=True):
    week: tuple[StandingView, ...]
    all_time: tuple[StandingView, ...]
    evenings: tuple[EveningView, ...]
    """The latest first."""
    has_more: bool
    tonight: int
    """The number of the present evening."""


class PersonPage(Struct, frozen=True):
    totals: StandingView
    best_partner: PersonView | None
    wins_together: int
    quickest_ms: int | None


class GroupSummary(Struct, frozen=True):
    id: str
    name: str


class HostsView(Struct, frozen=True):
    """What only the host is shown of the groups."""

    group: str
    groups: tuple[GroupSummary, ...]
    people: tuple[PersonView, ...]
    deletions: tuple[DeletionView, ...]


def standing_view(
    group: Group, person: Person, rank: int, totals: Totals, player: PlayerId | None = None
) -> StandingView:
    wins = (totals.played, totals.wins)
    calls = (totals.right_calls, totals.wrong_calls, totals.caught, totals.guesses)
    who = _person(group, person)
    return StandingView(who.person, who.name, who.label, who.face, rank, *wins, *calls, player)


def standing_views(
    stored_group: StoredGroup,
    standings: Standings,
    players: Mapping[PersonId | None, PlayerId] | None = None,
) -> tuple[StandingView, ...]:
    """People who share a rank are sorted by name."""
    people = stored_group.group.people
    rows = (
        standing_view(
            stored_group.group,
            people[totals.person],
            rank,
            totals,
            (players or {}).get(totals.person),
        )
        for rank, totals in standings
    )
    return tuple(sorted(rows, key=lambda row: (row.rank, row.name.casefold())))


def history(stored_group: StoredGroup, now_s: float, before_evening: int | None) -> History:
    # Rounding to the hour lets the cached sums be used again. Results dated more than a day ahead
    # come from a wrong clock, and are left out.
    hour_s = now_s // 3600 * 3600
    week = stored_group.standings("finished_s BETWEEN ? AND ?", hour_s - 7 * DAY_S, hour_s + DAY_S)
    evenings = stored_group.store.rows(
        "SELECT evening, min(finished_s) FROM results WHERE group_id = ? AND evening < ? "
        "GROUP BY evening ORDER BY evening DESC LIMIT ?",
        stored_group.group.id,
        stored_group.group.evening + 1 if before_evening is None else before_evening,
        EVENINGS_A_PAGE + 1,
    )
    shown = tuple(
        EveningView(n, at_s, _podium(stored_group, n)) for n, at_s in evenings[:EVENINGS_A_PAGE]
    )
    views = (
        standing_views(stored_group, week),
        standing_views(stored_group, stored_group.standings()),
    )
    return History(*views, shown, len(evenings) > EVENINGS_A_PAGE, stored_group.group.evening)


def person_page(stored_group: StoredGroup, person: Person) -> PersonPage:
    own = (each for each in stored_group.standings() if each[1].person == person.id)
    rank, totals = next(own, (0, Totals(person.id)))
    [(quickest_ms,)] = stored_group.store.rows(
        "SELECT min(quickest_ms) FROM lines WHERE person = ?", person.id
    )
    # A partner is the one other person on a side of two.
    partners = stored_group.store.rows(
        "SELECT partner, sum(won) FROM ("
        "SELECT min(other.person) AS partner, min(own.wins, other.wins) AS won FROM lines AS own "
        "JOIN lines AS other USING (result, side) WHERE own.person = ?1 AND other.person != ?1 "
        "GROUP BY result HAVING count(*) = 1"
        ") GROUP BY partner HAVING sum(won) > 0 ORDER BY sum(won) DESC, count(*) LIMIT 1",
        person.id,
    )
    partner_id, wins = partners[0] if partners else (None, 0)
    partner = stored_group.group.people.get(partner_id) if partner_id else None
    best = _person(stored_group.group, partner) if partner else None
    return PersonPage(
        standing_view(stored_group.group, person, rank, totals), best, wins, quickest_ms
    )


def hosts_view(stored_group: StoredGroup, deletions: tuple[DeletionView, ...]) -> HostsView:
    groups = stored_group.store.rows("SELECT id, name FROM groups ORDER BY name")
    people = sorted(stored_group.group.people.values(), key=lambda person: person.name.casefold())
    shown = tuple(_person(stored_group.group, person) for person in people)
    return HostsView(
        stored_group.group.id, tuple(GroupSummary(*row) for row in groups), shown, deletions
    )


def _person(group: Group, person: Person) -> PersonView:
    return PersonView(person.id, person.name, group.labels[person.name], person.face)


def _podium(stored_group: StoredGroup, evening: int) -> tuple[StandingView, ...]:
    rows = standing_views(stored_group, stored_group.of_evening(evening))
    return tuple(row for row in rows if row.wins and row.rank <= PODIUM_STEPS)
