"""Changing the seats and the settings by hand."""

from dataclasses import replace

from kems.engine.chance import chance
from kems.engine.game import Moment, PlayerId, Step
from kems.engine.game.settings import with_changes
from kems.engine.kems import lineup
from kems.engine.kems.actions import Configure, PickPartner, ShufflePairs, Sit, SwapSeats
from kems.engine.kems.outcomes import KemsStep, refuse
from kems.engine.kems.state import KemsState
from kems.engine.kems.substitutes import take_over
from kems.engine.kems.timing import HEAD_STARTS_MS

TARGETS = range(1, 21)
SWEEP_TIMERS_S = range(5, 121)


def drop_leavers_head_starts(state: KemsState) -> KemsState:
    kept = tuple(each for each in state.settings.head_starts if state.member(each.player))
    return replace(state, settings=replace(state.settings, head_starts=kept))


def configure(state: KemsState, action: Configure) -> KemsStep:
    settings, old = with_changes(state.settings, action.settings), state.settings
    if settings.target not in (None, *TARGETS):
        return refuse(state, "bad_setting")
    if settings.sweep_after_s not in (None, *SWEEP_TIMERS_S):
        return refuse(state, "bad_setting")
    starts = settings.head_starts
    names_someone_twice = len({each.player for each in starts}) < len(starts)
    if names_someone_twice or any(each.ms not in HEAD_STARTS_MS for each in starts):
        return refuse(state, "bad_setting")
    is_same_match = (settings.target, settings.rules, settings.coached) == (
        old.target,
        old.rules,
        old.coached,
    )
    if state.in_match and not is_same_match:
        return refuse(state, "not_now")
    state = drop_leavers_head_starts(replace(state, settings=settings))
    return Step(state.with_match(gestures=True) if state.in_match and settings.gestures else state)


def swap_seats(state: KemsState, action: SwapSeats) -> KemsStep:
    """Either of the two may be waiting or watching, and then takes the other's place."""
    if not (state.member(action.first) and state.member(action.second)):
        return refuse(state, "no_such_player")
    seated = _swapped(lineup.next_match(state), action)
    swapped = replace(state, lineup=_swapped(lineup.in_full(state), action))
    if lineup.next_match(swapped) != seated:
        swapped = replace(swapped, favoured=seated)
    return Step(swapped) if lineup.next_match(swapped) == seated else refuse(state, "cannot_seat")


def pick_partner(state: KemsState, player: PlayerId, action: PickPartner) -> KemsStep:
    """This moves nobody in the queue. If either is waiting, they pair up once both have seats."""
    wished = lineup.in_full(state)
    if player == action.player or not {player, action.player} <= set(wished):
        return refuse(state, "no_such_player")
    if (partner := lineup.partner_in(wished, player)) is not None:
        swap = SwapSeats(partner, action.player)
    else:
        swap = SwapSeats(player, wished[wished.index(action.player) ^ 1])
    return Step(replace(state, lineup=_swapped(wished, swap)))


def shuffle_pairs(state: KemsState, action: ShufflePairs) -> KemsStep:
    seated = lineup.next_match(state)
    shuffled = chance(state.seed, "pairs", state.serial).sample(seated, len(seated))
    if action.strongest_first:
        in_order = dict.fromkeys((*action.strongest_first, *shuffled))
        ranked = [each for each in in_order if each in seated]
        pairs = zip(ranked, reversed(ranked), strict=True)
        shuffled = [player for pair in pairs for player in pair][: len(seated)]
    wished = (*shuffled, *lineup.in_full(state)[len(seated) :])
    return Step(replace(state, lineup=wished, serial=state.serial + 1))


def sit(state: KemsState, action: Sit, moment: Moment) -> KemsStep:
    player = action.player
    if not state.member(player):
        return refuse(state, "no_such_player")
    if state.in_match:
        return take_over(state, action, moment) if action.playing else refuse(state, "not_now")
    if not action.playing:
        others = [each for each in state.lineup if each != player]
        return Step(replace(state, lineup=lineup.paired(state.lineup, others)))
    if player in lineup.waiting(state):
        return refuse(state, "seats_full")
    return Step(lineup.wanting_to_play(state, player))


def _swapped(players: lineup.Lineup, swap: SwapSeats) -> lineup.Lineup:
    other = {swap.first: swap.second, swap.second: swap.first}
    return tuple(other.get(player, player) for player in players)
