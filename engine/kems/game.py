"""Kems, as the table sees it."""

from kems.engine.game import Game, Start, Stop, Tempo
from kems.engine.kems import actions as do
from kems.engine.kems import lobby, rules, swaps
from kems.engine.kems.bot import make_bot
from kems.engine.kems.outcomes import KemsEvent, KemsRefusal
from kems.engine.kems.state import KemsState
from kems.engine.kems.view import KemsView, view


def _tempo(state: KemsState) -> Tempo:
    if not state.in_match:
        return "lobby" if state.stage == "lobby" else "over"
    return "calm" if state.pause else "live"


def _seated(state: KemsState) -> tuple[int, ...]:
    if state.stage == "lobby":
        return state.lineup
    return tuple(player for player in state.match.players if lobby.is_member(state, player))


def _allies(state: KemsState, player: int) -> tuple[int, ...]:
    seat = state.seat_of(player)
    if seat is not None:
        member = state.member_in(state.partner_of(seat))
        return (member.id,) if member else ()
    partner = lobby.partner_in(state.lineup, player) if player in state.lineup else None
    return () if partner is None else (partner,)


def _bots_wanted(state: KemsState) -> int:
    return len(state.vacant_seats()) if state.in_match else lobby.players_missing(state.lineup)


KEMS = Game(
    state_type=KemsState,
    view_type=KemsView,
    event_type=KemsEvent,
    refusal_codes=KemsRefusal,
    actions={
        "start": Start,
        "stop": Stop,
        "configure": do.Configure,
        "pick_partner": do.PickPartner,
        "swap_seats": do.SwapSeats,
        "shuffle_pairs": do.ShufflePairs,
        "sit": do.Sit,
        "change_sign": do.ChangeSign,
        "ready": do.Ready,
        "deal_now": do.DealNow,
        "grip": do.Grip,
        "take": do.Take,
        "discard": do.Discard,
        "pass": do.Pass,
        "sweep": do.Sweep,
        "force_sweep": do.ForceSweep,
        "call": do.Call,
        "gesture": do.Gesture,
        "pause": do.Pause,
        "play_on": do.PlayOn,
        "finish": do.Finish,
        "aim": do.Aim,
        "take_back": do.TakeBack,
        "saw_sign": do.SawSign,
    },
    create=rules.create,
    seat=rules.seat,
    apply=rules.apply,
    deadline=rules.deadline,
    expire=rules.expire,
    interrupt=rules.interrupt,
    view=view,
    tempo=_tempo,
    seated=_seated,
    allies=_allies,
    reveal_of=swaps.reveal_of,
    bot=make_bot,
    bots_wanted=_bots_wanted,
)
