"""Who may ask for what, and what follows automatically from a change."""

from dataclasses import replace

from kems.engine.game import Actor, Language, Member, Moment, Pause, PlayOn, Start, Step, Stop
from kems.engine.game.steps import then
from kems.engine.kems import actions as do
from kems.engine.kems import (
    calls,
    eyes_up,
    grip,
    latecomers,
    lineup,
    lobby,
    penalties,
    replay,
    rounds,
    signs,
    substitutes,
    swaps,
    sweeps,
)
from kems.engine.kems.outcomes import KemsStep, refuse
from kems.engine.kems.round_state import Seat
from kems.engine.kems.state import KemsState
from kems.engine.powers import Power

PERMISSIONS: dict[str, tuple[type, Power]] = {
    "start": (Start, "run_match"),
    "stop": (Stop, "run_match"),
    "configure": (do.Configure, "run_match"),
    "pick_partner": (do.PickPartner, "play"),
    "swap_seats": (do.SwapSeats, "run_match"),
    "shuffle_pairs": (do.ShufflePairs, "run_match"),
    "sit": (do.Sit, "keep_going"),
    "change_sign": (do.ChangeSign, "play"),
    "ready": (do.Ready, "play"),
    "deal_now": (do.DealNow, "run_match"),
    "deal_in": (do.DealIn, "run_match"),
    "grip": (do.Grip, "play"),
    "take": (do.Take, "play"),
    "discard": (do.Discard, "play"),
    "pass": (do.Pass, "play"),
    "force_sweep": (do.ForceSweep, "use_key"),
    "call": (do.Call, "play"),
    "gesture": (do.Gesture, "play"),
    "pause": (Pause, "run_match"),
    "play_on": (PlayOn, "keep_going"),
    "finish": (do.Finish, "run_match"),
    "aim": (do.Aim, "play"),
    "take_back": (do.TakeBack, "run_match"),
    "saw_sign": (do.SawSign, "play"),
    "choose_pairs": (do.ChoosePairs, "run_match"),
    "reveal_sign": (do.RevealSign, "play"),
    "guess": (do.Guess, "play"),
    "reach": (do.Reach, "play"),
    "put_down": (do.PutDown, "play"),
    "show": (do.Show, "report_table"),
}
_MOVES = (do.Aim, do.Call, do.Discard, do.Gesture, do.Pass, do.PutDown, do.Reach, do.Take)


def create(seed: str, _language: Language, earlier: KemsState | None) -> KemsState:
    if earlier is None:
        return KemsState(seed)
    return KemsState(seed, settings=replace(earlier.settings, head_starts=()))


def on_roster(state: KemsState, earlier: tuple[Member, ...], moment: Moment) -> KemsStep:
    state = lobby.drop_leavers_head_starts(lineup.enrol(state, earlier))
    if not state.in_match:
        return Step(state)
    known = {member.id for member in earlier}
    for member in state.members:
        if member.bot and member.id not in known and (vacant := state.vacant_seats()):
            state = substitutes.fill_seat(state, vacant[0], member.id)
    return Step(grip.spare_away_dealer(signs.suit_bots(state), moment))


def settle(state: KemsState, moment: Moment) -> KemsStep:
    step = Step(state)
    for rule in (calls.count_waiting, sweeps.sweep_if_due, rounds.deal_if_ready):
        step = then(step, rule(step.state, moment))
    return step


def play(state: KemsState, actor: Actor, action: object, moment: Moment) -> KemsStep:
    match action:
        case Start():
            return rounds.start_match(state)
        case Stop():
            return Step(rounds.to_lobby(state))
        case do.Configure():
            return _configure(state, action, moment)
        case do.TakeBack():
            return penalties.take_back_wrong_call(state, action, moment)
        case do.DealNow():
            return rounds.deal_now(state, moment)
        case do.DealIn():
            return latecomers.deal_in(state, action)
        case do.Finish():
            return rounds.finish_match(state, moment)
        case do.ForceSweep():
            return sweeps.force(state, moment)
        case do.Show():
            return eyes_up.show(state, action, moment)
        case do.Sit() if not actor.leads and action.player != actor.player:
            return refuse(state, "not_allowed")
        case do.Sit():
            return lobby.sit(state, action, moment)
        case do.ChoosePairs():
            return rounds.choose_pairs(state, action)
        case do.Guess() if actor.player is not None:
            return replay.guess(state, actor.player, action)
        case do.ShufflePairs() | do.SwapSeats() | do.PickPartner() if state.in_match:
            return refuse(state, "not_now")
        case do.ShufflePairs():
            return lobby.shuffle_pairs(state, action)
        case do.SwapSeats():
            return lobby.swap_seats(state, action)
        case do.PickPartner() if actor.player is not None:
            return lobby.pick_partner(state, actor.player, action)
    seat = state.seat_of(actor.player)
    if seat is None:
        return refuse(state, "not_allowed")
    step = _play_in_seat(state, seat, action, moment)
    is_overtaken = moment.at_ms + moment.shown_late_ms < state.round.closed_ms
    if is_overtaken and isinstance(action, _MOVES) and step.refusal and step.refusal.player is None:
        # The cause of the refusal came after the touch, so the player did nothing wrong.
        return refuse(state, "slow_link")
    return step


def _configure(state: KemsState, action: do.Configure, moment: Moment) -> KemsStep:
    step = lobby.configure(state, action)
    if state.stage == "round_over" and step.state.durations != state.durations:
        return Step(rounds.wait_for_next_round(step.state, moment))
    return then(step, eyes_up.move_cards(step.state, moment))


def _play_in_seat(state: KemsState, seat: Seat, action: object, moment: Moment) -> KemsStep:
    match action:
        case do.Take():
            return swaps.take(state, seat, action, moment)
        case do.Discard():
            return swaps.discard(state, seat, action, moment)
        case do.Reach():
            return eyes_up.reach(state, seat, action, moment)
        case do.PutDown():
            return eyes_up.put_down(state, seat, action, moment)
        case do.Call():
            return calls.call(state, seat, action, moment)
        case do.Aim():
            return calls.aim(state, seat, action, moment)
        case do.Pass():
            return sweeps.pass_layout(state, seat, moment)
        case do.Grip():
            return grip.press_grip(state, seat, moment)
        case do.Gesture():
            return signs.gesture(state, seat, action, moment)
        case do.ChangeSign():
            return signs.change_sign(state, seat, action)
        case do.SawSign():
            return signs.saw_sign(state, seat, action)
        case do.RevealSign():
            return signs.reveal(state, seat)
        case do.Ready():
            return rounds.ready(state, seat, action)
    return refuse(state, "not_allowed")
