"""A pair's secret sign, and the gestures that faces make on screen."""

from dataclasses import replace

from kems.engine.game import Moment, PlayerId, Step
from kems.engine.game.steps import put
from kems.engine.kems.actions import ChangeSign, Gesture, SawSign
from kems.engine.kems.outcomes import KemsEvent, KemsStep, refusal_unless_playing, refuse
from kems.engine.kems.round_state import Seat, Team
from kems.engine.kems.sign_draws import on_screen, suggestion
from kems.engine.kems.state import KemsState, KeptSign, Pact, Sign
from kems.engine.kems.timing import GESTURE_GAP_MS

LONGEST_SIGN = 80
SIGNS_KEPT = 30
TOLD_SIGNS_REMEMBERED = 20


def _bots_in(state: KemsState, team: Team) -> list[Seat]:
    return [seat for seat in state.bot_seats() if state.team_of(seat) == team]


def _with_pact(state: KemsState, team: Team, pact: Pact) -> KemsState:
    return state.with_match(pacts=put(state.match.pacts, team, pact))


def _propose(state: KemsState, team: Team, sign: Sign, draws: int) -> KemsState:
    pact = state.match.pacts[team]
    proposal = replace(pact, sign=sign, version=pact.version + 1, draws=draws, confirmed=())
    return _with_pact(state, team, proposal)


def first_signs(state: KemsState) -> KemsState:
    draw, kept = on_screen if state.settings.gestures else suggestion, state.kept_signs
    state = state.with_match(gestures=state.settings.gestures or bool(state.bot_seats()))
    usable = {k.players: k.sign for k in kept if state.match.gestures or not k.sign.gestures}
    signs = (usable.get(_players_of(state, team)) or draw(state, team, 0) for team in state.teams)
    return suit_bots(state.with_match(pacts=tuple(Pact(sign, draws=1) for sign in signs)))


def reveal(state: KemsState, seat: Seat) -> KemsStep:
    if state.stage != "match_over":
        return refuse(state, "not_now")
    team = state.team_of(seat)
    return Step(_with_pact(state, team, replace(state.match.pacts[team], revealed=True)))


def reveal_those_of_bots(state: KemsState) -> KemsState:
    """Reveal the signs of pairs that were only ever bots. People decide about their own signs."""
    stand_ins = {member.id for member in state.members if member.stand_in}
    for team in set(state.teams) - _teams_with_a_substitute(state):
        if len(_bots_in(state, team)) == 2 and stand_ins.isdisjoint(_players_of(state, team)):
            state = reveal(state, Seat(team)).state
    return state


def keep_unrevealed(state: KemsState) -> KemsState:
    """A team that has had a substitute keeps nothing, since a third person may know its sign."""
    kept = {each.players: each for each in state.kept_signs}
    for team, pact in zip(state.teams, state.match.pacts, strict=True):
        players = _players_of(state, team)
        if pact.played:
            kept.pop(players, None)
        if pact.played and not pact.revealed and team not in _teams_with_a_substitute(state):
            kept[players] = KeptSign(players, pact.played[-1])
    return replace(state, kept_signs=tuple(kept.values())[-SIGNS_KEPT:])


def note_as_told(state: KemsState, team: Team) -> KemsState:
    """A seat in this team is about to change hands, so a third person will know its signs."""
    pact = state.match.pacts[team]
    newest_first = dict.fromkeys((pact.sign, *reversed(pact.played), *state.told_signs))
    told = tuple(newest_first)[:TOLD_SIGNS_REMEMBERED]
    kept = (each for each in state.kept_signs if each.players != _players_of(state, team))
    return replace(state, told_signs=told, kept_signs=tuple(kept))


def renew_those_known_to(state: KemsState, seat: Seat) -> KemsState:
    """Replace any sign of another team that this seat's new player knows from sitting there."""
    player = state.match.players[seat]
    earlier_seats = (each.seat for each in state.match.seats_given_up if each.player == player)
    for team in set(map(state.team_of, earlier_seats)) - {state.team_of(seat)}:
        pact = state.match.pacts[team]
        if any(sign in state.told_signs for sign in (pact.sign, *pact.played[-1:])):
            state = _renew(state, team)
    return state


def _renew(state: KemsState, team: Team) -> KemsState:
    pact = state.match.pacts[team]
    draw = on_screen if pact.sign.gestures else suggestion
    sign = draw(state, team, pact.draws)
    # A pair that does not agree goes back to the last sign played, which must not be the old one.
    played = (*pact.played, sign) if pact.played else ()
    untold = state.pair_of(team)
    state = _with_pact(state, team, replace(pact, played=played, untold=untold, revealed=False))
    return _propose(state, team, sign, pact.draws + 1)


def _teams_with_a_substitute(state: KemsState) -> set[Team]:
    return {state.team_of(each.seat) for each in state.match.seats_given_up}


def _players_of(state: KemsState, team: Team) -> tuple[PlayerId, ...]:
    return tuple(sorted(state.match.players[seat] for seat in state.pair_of(team)))


def suit_bots(state: KemsState) -> KemsState:
    """A bot cannot see the room, so its pair changes to an on-screen sign."""
    for team, pact in zip(state.teams, state.match.pacts, strict=True):
        if _bots_in(state, team) and not pact.sign.gestures:
            state = _propose(state, team, on_screen(state, team, 0), 1).with_match(gestures=True)
    return put_in_play(state) if state.stage == "play" else state


def put_in_play(state: KemsState) -> KemsState:
    """Settle each pair's sign for the round.

    A change that only one partner has agreed to is dropped. Whoever has not seen the resulting sign
    is marked as `untold`.
    """
    for team, pact in zip(state.teams, state.match.pacts, strict=True):
        pair = state.pair_of(team)
        last = pact.played[-1] if pact.played else pact.sign
        may_go_back = last != pact.sign and (last.gestures or not _bots_in(state, team))
        if may_go_back and not all(has_agreed(state, seat) for seat in pair):
            pact = replace(pact, sign=last, version=pact.version + 1, confirmed=())
        untold = tuple(seat for seat in pair if seat in pact.untold or seat not in pact.confirmed)
        played = pact.played if pact.played[-1:] == (pact.sign,) else (*pact.played, pact.sign)
        # Taking back a wrong call can reopen a match. A sign chosen after that is secret again.
        revealed = pact.revealed and played == pact.played
        pact = replace(pact, confirmed=pair, played=played, untold=untold, revealed=revealed)
        state = _with_pact(state, team, pact)
    return state


def change_sign(state: KemsState, seat: Seat, action: ChangeSign) -> KemsStep:
    team = state.team_of(seat)
    pact = state.match.pacts[team]
    if state.stage not in ("signs", "round_over"):
        return refuse(state, "not_now")
    partner = state.partner_of(seat)
    if partner in pact.confirmed and partner not in state.present_seats():
        return refuse(state, "partner_away")
    match action.to:
        case "suggestion":
            sign, draws = suggestion(state, team, pact.draws), pact.draws + 1
        case "gestures" if state.match.gestures:
            sign, draws = on_screen(state, team, pact.draws), pact.draws + 1
        case "own":
            sign, draws = Sign(text=" ".join(action.text.split())), pact.draws
        case "last" if pact.played:
            sign, draws = pact.played[-1], pact.draws
        case _:
            return refuse(state, "not_now")
    if len(sign.text) > LONGEST_SIGN:
        return refuse(state, "sign_too_long")
    if _bots_in(state, team) and not sign.gestures:
        return refuse(state, "bot_needs_gestures")
    return Step(_propose(state, team, sign, draws))


def confirm(state: KemsState, seat: Seat) -> KemsState:
    pact = state.match.pacts[state.team_of(seat)]
    if seat in pact.confirmed:
        return state
    pact = replace(_told(pact, seat), confirmed=(*pact.confirmed, seat))
    return _with_pact(state, state.team_of(seat), pact)


def saw_sign(state: KemsState, seat: Seat, action: SawSign) -> KemsStep:
    pact = state.match.pacts[state.team_of(seat)]
    if action.sign_version != pact.version:
        return refuse(state, "sign_changed")
    return Step(_with_pact(state, state.team_of(seat), _told(pact, seat)))


def _told(pact: Pact, seat: Seat) -> Pact:
    return replace(pact, untold=tuple(other for other in pact.untold if other != seat))


def ask_again(state: KemsState, seat: Seat) -> KemsState:
    """Withdraw the seat's agreement, since its new player has not seen the sign."""
    pact = state.match.pacts[state.team_of(seat)]
    confirmed = tuple(other for other in pact.confirmed if other != seat)
    return _with_pact(state, state.team_of(seat), replace(pact, confirmed=confirmed))


def has_agreed(state: KemsState, seat: Seat) -> bool:
    return seat in state.match.pacts[state.team_of(seat)].confirmed or seat in state.bot_seats()


def all_have_agreed(state: KemsState) -> bool:
    return all(has_agreed(state, seat) for seat in state.seats)


def with_another_pair(state: KemsState) -> KemsState:
    """Give the last team, which has just joined, its first sign."""
    team, draw = state.teams[-1], on_screen if state.settings.gestures else suggestion
    pacts = (*state.match.pacts, Pact(draw(state, team, 0), draws=1))
    return suit_bots(state.with_match(pacts=pacts))


def is_changing(state: KemsState, seat: Seat) -> bool:
    """True if the seat has yet to agree to a new sign, and its partner is here to agree too."""
    return not has_agreed(state, seat) and state.partner_of(seat) in state.present_seats()


def gesture(state: KemsState, seat: Seat, action: Gesture, moment: Moment) -> KemsStep:
    if refusal := refusal_unless_playing(state):
        return refusal
    if not state.match.gestures:
        return refuse(state, "not_now")
    last_ms = state.round.gestured_ms[seat]
    if last_ms is not None and moment.at_ms < last_ms + GESTURE_GAP_MS:
        return refuse(state, "too_quick")
    event = KemsEvent("gesture", seat, gesture=action.gesture, reveal_ms=moment.reveal_ms)
    gestured = put(state.round.gestured_ms, seat, moment.at_ms)
    return Step(state.with_round(gestured_ms=gestured), (event,))
