"""A group: the people who play together over time, and what the host has decided for them."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Literal, NewType

from kems.engine.party import names
from kems.engine.party.labels import labels_of

FACES = 12
DEVICES_PER_PERSON = 8

PersonId = NewType("PersonId", str)
"""Random, so that two data files can be joined without renumbering anybody."""

NameRule = Literal["free", "approve", "made_up"]


@dataclass(frozen=True, slots=True)
class Person:
    id: PersonId
    name: str
    face: int
    name_is_fixed: bool = False
    """The host gave this name, so only the host can change it."""
    devices: tuple[str, ...] = ()
    """The browsers that have played as this person, and may do so again without asking."""
    arrival: int = 0
    """A counter that is highest for whoever joined a table last."""


@dataclass(frozen=True)
class Group:
    id: str
    name: str = ""
    evening: int = 1
    """The number of the present evening."""
    name_rule: NameRule = "free"
    host_leads: bool = False
    """The host keeps the lead, so no phone has it."""
    kept_out: tuple[str, ...] = ()
    """The browsers that may not come to any of the group's tables."""
    people: Mapping[PersonId, Person] = field(default_factory=dict)
    with_results: frozenset[PersonId] = frozenset()

    def last_on(self, device: str) -> Person | None:
        """The person that this browser last played as."""
        return self._by_device.get(device)

    def named(self, name: str) -> list[Person]:
        return self._by_likeness.get(names.likeness(name), [])

    def with_person(self, person: Person, **changes: Any) -> "Group":
        return replace(self, people={**self.people, person.id: replace(person, **changes)})

    def with_arrival(self, person: Person, device: str | None) -> "Group":
        """The person has joined a table. A device that is given is remembered as theirs."""
        devices = (*(d for d in person.devices if d != device), *filter(None, [device]))
        arrival = 1 + max((each.arrival for each in self.people.values()), default=0)
        return self.with_person(person, devices=devices[-DEVICES_PER_PERSON:], arrival=arrival)

    @cached_property
    def labels(self) -> dict[str, str]:
        """The short form of each name in the group."""
        return labels_of(tuple(sorted(person.name for person in self.people.values())))

    @cached_property
    def _by_device(self) -> dict[str, Person]:
        in_order = sorted(self.people.values(), key=lambda person: person.arrival)
        return {device: person for person in in_order for device in person.devices}

    @cached_property
    def _by_likeness(self) -> dict[str, list[Person]]:
        found: dict[str, list[Person]] = {}
        for person in self.people.values():
            found.setdefault(names.likeness(person.name), []).append(person)
        return found
