"""The way in: who may ask for what, and what follows by itself from any change."""

from dataclasses import replace

from kems.engine.game import Actor, Language, Member, Moment, Start, Step, Stop
from kems.engine.kems import absence, calls, grip, lobby, penalties, rounds, signs, swaps, sweeps
from kems.engine.kems import actions as do
from kems.engine.kems.outcomes import KemsStep, refuse
from kems.engine.kems.state import KemsState
from kems.engine.kems.timers import next_timer
from kems.engine.steps import then

_FOR_LEADERS = (
    Start,
    Stop,
    do.Configure,
    do.DealNow,
    do.Finish,
    do.Pause,
    do.ShufflePairs,
    do.SwapSeats,
    do.TakeBack,
)
_MOVES = (do.Aim, do.Call, do.Discard, do.Gesture, do.Pass, do.Take)


def create(seed: str, _language: Language, earlier: KemsState | None) -> KemsState:
    if earlier is None:
        return KemsState(seed)
    return KemsState(seed, settings=replace(earlier.settings, head_starts=()))


def apply(state: KemsState, actor: Actor, action: object, moment: Moment) -> KemsStep:
    step = _route(state, actor, action, moment)
    is_overtaken = moment.at_ms + moment.credit_ms < state.round.closed_ms
    if is_overtaken and isinstance(action, _MOVES) and step.refusal and step.refusal.player is None:
        # What stands in its way came after the touch, so the player did nothing wrong.
        return refuse(state, "slow_link")
    return _settle_change(state, step, moment)


def seat(state: KemsState, members: tuple[Member, ...], moment: Moment) -> KemsStep:
    if members == state.members:
        return Step(state)
    known = {member.id for member in state.members}
    state = lobby.enrol(state, members)
    if state.in_match:
        for member in members:
            if member.bot and member.id not in known:
                state = absence.fill_seat(state, member.id).state
        state = grip.spare_away_dealer(signs.suit_bots(state), moment)
    return _settle(Step(state), moment)


def deadline(state: KemsState) -> float | None:
    timer = next_timer(state)
    return timer[0] if timer else None


def expire(state: KemsState, moment: Moment) -> KemsStep:
    timer = next_timer(state)
    return _settle(timer[1](moment), moment) if timer else Step(state)


def interrupt(state: KemsState, moment: Moment) -> KemsStep:
    return _settle_change(state, Step(absence.interrupt(state, moment)), moment)


def _settle_change(before: KemsState, step: KemsStep, moment: Moment) -> KemsStep:
    if step.state != before:
        step = _settle(step, moment)
    return replace(step, state=before) if step.state == before else step


def _settle(step: KemsStep, moment: Moment) -> KemsStep:
    step = replace(step, state=absence.take_register(step.state, moment))
    # Pauses are weighed again after a deal, since a new round waits for an overdue player.
    for rule in (
        absence.pause_or_resume,
        calls.count_waiting,
        sweeps.sweep_if_due,
        rounds.deal_if_ready,
        absence.pause_or_resume,
    ):
        followed = rule(step.state, moment)
        if followed.state is not step.state:
            step = then(step, followed)
    return step


def _route(state: KemsState, actor: Actor, action: object, moment: Moment) -> KemsStep:
    if isinstance(action, _FOR_LEADERS):
        return _lead(state, action, moment) if actor.leads else refuse(state, "not_allowed")
    match action:
        case do.ForceSweep() if actor.hosts:
            return sweeps.force(state, moment)
        case do.PlayOn():
            return absence.play_on(state, actor, moment)
        case do.Sit() if actor.leads or actor.player == action.player:
            return _sit(state, action)
        case do.PickPartner() if actor.player is not None:
            if state.in_match:
                return refuse(state, "not_now")
            return lobby.pick_partner(state, actor.player, action)
    place = state.seat_of(actor.player)
    return refuse(state, "not_allowed") if place is None else _play(state, place, action, moment)


def _sit(state: KemsState, action: do.Sit) -> KemsStep:
    if not lobby.is_member(state, action.player):
        return refuse(state, "no_such_player")
    if not state.in_match:
        return lobby.sit(state, action.player, action.playing)
    return absence.fill_seat(state, action.player) if action.playing else refuse(state, "not_now")


def _lead(state: KemsState, action: object, moment: Moment) -> KemsStep:
    match action:
        case Start():
            return rounds.start_match(state)
        case Stop():
            return Step(rounds.to_lobby(state))
        case do.Configure():
            return _configure(state, action, moment)
        case do.TakeBack():
            return penalties.take_back_slip(state, action)
        case do.DealNow():
            return rounds.deal_now(state, moment)
        case do.Finish():
            return rounds.finish_match(state, moment)
        case do.Pause():
            return absence.pause(state, moment)
        case do.ShufflePairs() if not state.in_match:
            return lobby.shuffle_pairs(state)
        case do.SwapSeats() if not state.in_match:
            return lobby.swap_seats(state, action)
    return refuse(state, "not_now")


def _configure(state: KemsState, action: do.Configure, moment: Moment) -> KemsStep:
    step = lobby.configure(state, action)
    if state.stage == "round_over" and step.state.durations != state.durations:
        return Step(rounds.wait_for_next_round(step.state, moment))
    return step


def _play(state: KemsState, place: int, action: object, moment: Moment) -> KemsStep:
    match action:
        case do.Take():
            return swaps.take(state, place, action, moment)
        case do.Discard():
            return swaps.discard(state, place, action, moment)
        case do.Call():
            return calls.call(state, place, action, moment)
        case do.Aim():
            return calls.aim(state, place, action, moment)
        case do.Pass():
            return sweeps.pass_layout(state, place, moment)
        case do.Sweep():
            return sweeps.start_countdown(state, place, moment)
        case do.Grip():
            return grip.press_grip(state, place, moment)
        case do.Gesture():
            return signs.gesture(state, place, action, moment)
        case do.ChangeSign():
            return signs.change_sign(state, place, action)
        case do.SawSign():
            return signs.saw_sign(state, place, action)
        case do.Ready():
            return rounds.ready(state, place, action)
    return refuse(state, "not_allowed")
