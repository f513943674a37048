"""Drawing a suggested sign or an on-screen one.

Each team draws from its own share of the suggestions. So no two pairs get the same sign, and
what one pair draws never depends on what another has drawn in this match.
"""

from itertools import permutations
from typing import get_args

from kems.engine.chance import chance
from kems.engine.kems.lineup import MOST_PLAYERS
from kems.engine.kems.round_state import Team
from kems.engine.kems.state import GestureName, KemsState, Sign

SPOKEN = (51, 52, 53)
"""These are words to say, so partners with different languages would not have the same sign.
They are never drawn, but a saved match may hold one."""
SUGGESTIONS = tuple(number for number in range(65) if number not in SPOKEN)
"""A sign's number is its place in each language's list of suggestions."""
GESTURES: tuple[GestureName, ...] = get_args(GestureName)


def _share(state: KemsState, team: Team, signs: list[Sign]) -> list[Sign]:
    """There is a share for every team that a table can have, since a pair may join mid-match."""
    chance(state.seed, "signs", state.match.number, len(signs)).shuffle(signs)
    return signs[team :: MOST_PLAYERS // 2]


def _pick(state: KemsState, share: list[Sign], draw: int) -> Sign:
    """Skip the signs that a pair has kept or a substitute was told, unless that leaves none."""
    taken = {*state.told_signs, *(each.sign for each in state.kept_signs)}
    signs = [sign for sign in share if sign not in taken] or share
    return signs[draw % len(signs)]


def suggestion(state: KemsState, team: Team, draw: int) -> Sign:
    share = _share(state, team, [Sign(suggestion=number) for number in SUGGESTIONS])
    return _pick(state, share, draw)


def on_screen(state: KemsState, team: Team, draw: int) -> Sign:
    singles = _share(state, team, [Sign(gestures=(gesture,)) for gesture in GESTURES])
    doubles = _share(state, team, [Sign(gestures=pair) for pair in permutations(GESTURES, 2)])
    return _pick(state, [singles[0], doubles[0], *singles[1:], *doubles[1:]], draw)
