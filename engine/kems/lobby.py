"""Who plays with whom, and to what score."""

from collections.abc import Collection
from dataclasses import replace

from kems.engine.chance import chance
from kems.engine.game import Member, PlayerId, Step
from kems.engine.kems import signs
from kems.engine.kems.actions import Configure, PickPartner, SwapSeats
from kems.engine.kems.outcomes import KemsStep, refuse
from kems.engine.kems.state import KemsState
from kems.engine.kems.timing import HEAD_STARTS_MS
from kems.engine.steps import put

FEWEST_PLAYERS = 4
MOST_PLAYERS = 10
TARGETS = range(1, 21)
SWEEP_TIMERS_S = range(5, 121)

Lineup = tuple[PlayerId, ...]


def players_missing(lineup: Lineup) -> int:
    return max(FEWEST_PLAYERS - len(lineup), len(lineup) % 2)


def round_the_table(lineup: Lineup) -> Lineup:
    """Clockwise, with each pair opposite."""
    return lineup[::2] + lineup[1::2]


def partner_in(lineup: Lineup, player: PlayerId) -> PlayerId | None:
    place = lineup.index(player) ^ 1
    return lineup[place] if place < len(lineup) else None


def without(lineup: Lineup, leaving: Collection[PlayerId]) -> Lineup:
    """Whole pairs stay together, and those left alone go last."""
    staying = [player for player in lineup if player not in leaving]
    paired = [player for player in staying if partner_in(lineup, player) in staying]
    return (*paired, *(player for player in staying if player not in paired))


def enrol(state: KemsState, earlier: tuple[Member, ...]) -> KemsState:
    before, now = {member.id for member in earlier}, [member.id for member in state.members]
    lineup = without(state.lineup, before.difference(now))
    lineup += tuple(player for player in now if player not in before)
    return _drop_leavers_head_starts(replace(state, lineup=lineup[:MOST_PLAYERS]))


def _drop_leavers_head_starts(state: KemsState) -> KemsState:
    kept = tuple(each for each in state.settings.head_starts if state.member(each.player))
    return replace(state, settings=replace(state.settings, head_starts=kept))


def configure(state: KemsState, action: Configure) -> KemsStep:
    settings = action.settings
    if settings.target not in (None, *TARGETS):
        return refuse(state, "bad_setting")
    if settings.sweep_after_s not in (None, *SWEEP_TIMERS_S):
        return refuse(state, "bad_setting")
    favoured = {each.player for each in settings.head_starts if each.ms in HEAD_STARTS_MS}
    if len(favoured) < len(settings.head_starts):
        return refuse(state, "bad_setting")
    if state.in_match and settings.target != state.settings.target:
        return refuse(state, "not_now")
    state = _drop_leavers_head_starts(replace(state, settings=settings))
    return Step(state.with_match(gestures=True) if state.in_match and settings.gestures else state)


def swap_seats(state: KemsState, action: SwapSeats) -> KemsStep:
    """Either of the two may be watching, and then takes the other's place."""
    if not (state.member(action.first) and state.member(action.second)):
        return refuse(state, "no_such_player")
    swapped = {action.first: action.second, action.second: action.first}
    return Step(replace(state, lineup=tuple(swapped.get(who, who) for who in state.lineup)))


def pick_partner(state: KemsState, player: PlayerId, action: PickPartner) -> KemsStep:
    if player == action.player or not {player, action.player} <= set(state.lineup):
        return refuse(state, "no_such_player")
    partner = partner_in(state.lineup, player)
    if partner is not None:
        return swap_seats(state, SwapSeats(partner, action.player))
    jilted = state.lineup[state.lineup.index(action.player) ^ 1]
    return swap_seats(state, SwapSeats(player, jilted))


def shuffle_pairs(state: KemsState) -> KemsStep:
    lineup = chance(state.seed, "pairs", state.serial).sample(state.lineup, len(state.lineup))
    return Step(replace(state, lineup=tuple(lineup), serial=state.serial + 1))


def sit(state: KemsState, player: PlayerId, playing: bool) -> KemsStep:
    if not playing:
        return Step(replace(state, lineup=without(state.lineup, [player])))
    if player in state.lineup:
        return Step(state)
    if len(state.lineup) == MOST_PLAYERS:
        return refuse(state, "seats_full")
    return Step(replace(state, lineup=(*state.lineup, player)))


def fill_seat(state: KemsState, player: PlayerId) -> KemsStep:
    vacant = state.vacant_seats()
    if not vacant or player in state.match.players:
        return refuse(state, "not_now")
    state = state.with_match(players=put(state.match.players, vacant[0], player))
    state = signs.ask_again(state, vacant[0])
    players, teams = state.match.players, len(state.match.scores)
    pairs = tuple(who for team in range(teams) for who in players[team::teams])
    removed = [players[seat] for seat in vacant[1:]]
    lineup = without(pairs, removed) + without(state.lineup, players)
    return Step(signs.suit_bots(replace(state, lineup=lineup[:MOST_PLAYERS])))
