"""A waiting pair joins a match between two rounds."""

from dataclasses import replace

from kems.engine.game import PlayerId, Step
from kems.engine.kems import lineup, signs
from kems.engine.kems.actions import DealIn
from kems.engine.kems.outcomes import KemsStep, refuse
from kems.engine.kems.round_state import Round, Seat
from kems.engine.kems.state import KemsState


def waiting(state: KemsState) -> tuple[PlayerId, ...]:
    """The people who are here and want to play, but have no seat in this match. Longest first."""
    here = (each for each in state.members if each.present and not each.bot)
    unseated = (each for each in here if each.id not in state.match.players)
    in_turn = sorted(unseated, key=lambda member: member.place)
    return tuple(each.id for each in in_turn if each.id in state.lineup) if state.in_match else ()


def pair_to_deal_in(state: KemsState) -> tuple[PlayerId, ...]:
    """The two who could join right now, or nobody."""
    pair, match = waiting(state)[:2], state.match
    has_room = len(match.players) < lineup.MOST_PLAYERS and match.kind == "usual"
    is_between_rounds = state.stage == "round_over" and not state.pause
    return pair if len(pair) == 2 and has_room and is_between_rounds else ()


def deal_in(state: KemsState, action: DealIn) -> KemsStep:
    """The pair becomes the last team. The next deal waits for them to agree on a sign."""
    pair, match, teams = pair_to_deal_in(state), state.match, len(state.teams)
    if not pair or pair != action.players:
        return refuse(state, "not_now")

    def moved(seat: Seat) -> Seat:
        """One newcomer sits halfway round the table, so the seats after that move up by one."""
        return Seat(seat + (seat >= teams))

    # They begin at zero, or level with a team that is below it. So coming late is no way to win.
    score = min(0, *match.scores)
    state = state.with_match(
        players=(*match.players[:teams], pair[0], *match.players[teams:], pair[1]),
        scores=(*match.scores, score),
        history=tuple((*scores, score) for scores in match.history),
        seats_given_up=tuple(replace(each, seat=moved(each.seat)) for each in match.seats_given_up),
        pacts=tuple(
            replace(p, confirmed=tuple(map(moved, p.confirmed)), untold=tuple(map(moved, p.untold)))
            for p in match.pacts
        ),
    )
    seats = len(state.seats)
    undealt = Round(
        state.round.number,
        moved(state.round.dealer),
        hands=((),) * seats,
        four_since_ms=(None,) * seats,
    )
    state = replace(state, stage="signs", round=undealt)
    for seat in state.pair_of(state.teams[-1]):
        state = signs.renew_those_known_to(state, seat)
    return Step(signs.with_another_pair(lineup.as_seated(state)))
