"""Short forms of long names. They are made here, so that every screen shows the same one."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import count

from kems.engine.party.names import letters_of, likeness

LONGEST_WHOLE_NAME = 11
LONGEST_LABEL = 13
MOST_OF_A_SURNAME = 3


@lru_cache(maxsize=4)
def labels_of(names: tuple[str, ...]) -> dict[str, str]:
    """For each name, the first of its short forms that could stand for no other name."""
    forms = {name: _short_forms(name) for name in names}
    users = Counter(like for each in forms.values() for like in {likeness(form) for form in each})
    labels = {name: name for name in names if len(letters_of(name)) <= LONGEST_WHOLE_NAME}
    taken = set(users)
    for name in (name for name in forms if name not in labels):
        own = (form for form in forms[name] if users[likeness(form)] == 1)
        numbered = (form for form in _numbered(name) if likeness(form) not in taken)
        labels[name] = next(own, None) or next(numbered)
        taken.add(likeness(labels[name]))
    return labels


@lru_cache(maxsize=1_000)
def _short_forms(name: str) -> tuple[str, ...]:
    """Such as "Kristoffer H", "Kristoffer Ha" and "K. Hansen", the best first."""
    if len(letters_of(name)) <= LONGEST_WHOLE_NAME:
        return (name,)
    first, *others = name.split()
    if not others:
        return (_cut(first, LONGEST_LABEL),)
    first, surname = _cut(first, LONGEST_WHOLE_NAME), letters_of(others[-1])
    forms = [f"{first} {''.join(surname[:n])}" for n in range(1, MOST_OF_A_SURNAME + 1)]
    forms.append(f"{letters_of(first)[0]}. {others[-1]}")
    return tuple(form for form in forms if len(letters_of(form)) <= LONGEST_LABEL)


def _numbered(name: str) -> Iterator[str]:
    return (f"{_cut(name.split()[0], LONGEST_WHOLE_NAME - 1)} {number}" for number in count(1))


def _cut(word: str, most: int) -> str:
    letters = letters_of(word)
    return word if len(letters) <= most else "".join(letters[: most - 1]) + "…"
