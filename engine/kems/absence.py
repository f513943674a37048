"""Players who go away or are removed, and the pauses that follow."""

from dataclasses import replace

from kems.engine.game import Actor, Moment, Step
from kems.engine.kems import grip, lobby, signs
from kems.engine.kems.outcomes import KemsStep, refuse
from kems.engine.kems.rounds import wait_for_next_round
from kems.engine.kems.state import Absence, Break, KemsState, PauseReason
from kems.engine.kems.timing import LAST_CALL_MS
from kems.engine.steps import put


def take_register(state: KemsState, moment: Moment) -> KemsState:
    """Note who is away now, and keep the time at which each one left."""
    if not state.in_match:
        return state
    known = {absence.player: absence for absence in state.absences}
    absences = tuple(
        known.get(member.id, Absence(member.id, moment.at_ms))
        for member in state.members
        if not member.present and member.id in state.match.players
    )
    return state if absences == state.absences else replace(state, absences=absences)


def mark_overdue(state: KemsState, absence: Absence, _moment: Moment) -> KemsStep:
    index = state.absences.index(absence)
    overdue = replace(absence, status="overdue")
    return Step(replace(state, absences=put(state.absences, index, overdue)))


def waited_for(state: KemsState) -> tuple[int, ...]:
    return tuple(absence.player for absence in state.absences if absence.status == "overdue")


def pause_or_resume(state: KemsState, moment: Moment) -> KemsStep:
    """Pause for whoever is missing, and play on by itself once nobody is."""
    if not state.in_match:
        return Step(state)
    if state.vacant_seats():
        return Step(_paused(state, "vacant", moment))
    if state.pause and state.pause.reason == "host":
        return Step(state)
    if state.stage == "play" and waited_for(state):
        return Step(_paused(state, "away", moment))
    return Step(_resumed(state, state.pause, moment) if state.pause else state)


def pause(state: KemsState, moment: Moment) -> KemsStep:
    if state.stage not in ("play", "round_over"):
        return refuse(state, "not_now")
    return Step(state if state.vacant_seats() else _paused(state, "host", moment))


def play_on(state: KemsState, actor: Actor, moment: Moment) -> KemsStep:
    if state.pause is None:
        return refuse(state, "not_now")
    if state.pause.reason == "vacant":
        return refuse(state, "seat_vacant")
    if state.pause.reason == "host":
        if not actor.leads:
            return refuse(state, "not_allowed")
        return Step(_resumed(state, state.pause, moment))
    if actor.player is None and not actor.leads:
        return refuse(state, "not_allowed")
    absences = tuple(replace(absence, status="excused") for absence in state.absences)
    return Step(replace(state, absences=absences))


def interrupt(state: KemsState, moment: Moment) -> KemsState:
    """Wait for everyone whose phone is not back yet. Play then resumes with a new grip."""
    if state.stage == "round_over":
        return wait_for_next_round(state, moment)
    if state.stage != "play":
        return state
    absences = tuple(
        absence if absence.status == "excused" else replace(absence, status="overdue")
        for absence in state.absences
    )
    state = replace(state, absences=absences)
    return state if state.pause else _paused(state, "away", moment)


def fill_seat(state: KemsState, player: int) -> KemsStep:
    vacant = state.vacant_seats()
    if not vacant or player in state.match.players:
        return refuse(state, "not_now")
    state = state.with_match(players=put(state.match.players, vacant[0], player))
    state = signs.ask_again(state, vacant[0])
    players, teams = state.match.players, len(state.match.scores)
    pairs = tuple(who for team in range(teams) for who in players[team::teams])
    removed = [players[seat] for seat in vacant[1:]]
    lineup = lobby.without(pairs, removed) + lobby.without(state.lineup, players)
    return Step(signs.suit_bots(replace(state, lineup=lineup[: lobby.MOST_PLAYERS])))


def _paused(state: KemsState, reason: PauseReason, moment: Moment) -> KemsState:
    if state.pause:
        same = state.pause.reason == reason
        return state if same else replace(state, pause=Break(reason, state.pause.since_ms))
    state = state.without_aims().with_layout(grip_ms=None, countdown_ms=None)
    state = state.with_round(proofs=(), calls_open_ms=None, closed_ms=moment.at_ms)
    return replace(state, pause=Break(reason, moment.at_ms))


def _resumed(state: KemsState, ended: Break, moment: Moment) -> KemsState:
    state = replace(state, pause=None)
    if state.stage == "round_over":
        return wait_for_next_round(state, moment)
    if state.stage != "play":
        return state
    lost_ms = moment.at_ms - ended.since_ms
    state = state.with_round(
        calls_open_ms=None,
        four_since_ms=tuple(
            None if ms is None else ms + lost_ms for ms in state.round.four_since_ms
        ),
    )
    if state.round.last_call_ms is None:
        return grip.await_grip(state, moment)
    state = grip.say_grip_at_once(state, moment).state
    return state.with_round(last_call_ms=state.layout.fresh_ms + LAST_CALL_MS)
