"""What a simulated guest does next, going by the last view that reached the phone.

They peek at the real state and help each other, so that a game ends within seconds.
"""

from random import Random
from typing import Any

from kems.engine.codenames.state import CodenamesState
from kems.engine.codenames.view import CodenamesView
from kems.engine.kems.cards import RANKS, has_four_alike, rank
from kems.engine.kems.state import KemsState
from kems.engine.kems.view import KemsView, MatchView, OwnView
from kems.server.messages import View

Choice = tuple[str, dict[str, Any]] | None


def choose(view: View, states: dict[str, Any], rng: Random) -> Choice:
    if isinstance(view.game, KemsView):
        return _kems(view.game, states["kems"], rng)
    return _codenames(view.game, states["codenames"], rng)


def _kems(game: KemsView, state: KemsState, rng: Random) -> Choice:
    match, own = game.match, game.own
    if match is None or own is None or game.stage == "match_over":
        return None
    if match.pause:
        return "play_on", {}
    if match.play is None:
        if rng.random() < 0.1:
            return "change_sign", {"to": "own", "text": f"sign {rng.getrandbits(32)}"}
        return (
            None if match.seats[own.seat].ready else ("ready", {"sign_version": own.sign_version})
        )
    if match.play.grip_ms is None and match.dealer == own.seat:
        return "grip", {}
    return _call(match, own, state, rng) or _swap(match, own, state, rng)


def _call(match: MatchView, own: OwnView, state: KemsState, rng: Random) -> Choice:
    seats = len(match.seats)
    holders = [seat for seat, hand in enumerate(state.round.hands) if has_four_alike(hand)]
    if not holders and rng.random() > 0.003:
        return None
    named = rng.choice(holders) if holders else rng.randrange(seats)
    if named == own.seat:
        return None if holders else ("call", {"call": "double"})
    if named == (own.seat + seats // 2) % seats:
        return "call", {"call": "double" if own.seat in holders else "games"}
    return "call", {"call": "counter", "accused": named}


def _swap(match: MatchView, own: OwnView, state: KemsState, rng: Random) -> Choice:
    wanted = _soonest_four(state)
    worst = min(own.hand, key=lambda card: (rank(card) == wanted) == (own.seat == 0))
    if own.hold:
        return "discard", {"placement": own.hold.placement, "card": worst}
    if match.play is None or (match.play.grip_ms is None and rng.random() < 0.95):
        return None
    for placement in filter(None, match.play.slots):
        if own.seat == 0:
            helps = rank(placement.card) == wanted
        else:
            helps = rank(worst) == wanted and rank(placement.card) != wanted
        if helps or rng.random() < 0.02:
            return "take", {"placement": placement.id, "give": rng.choice([worst, worst, None])}
    return None if own.passed else ("pass", {})


def _soonest_four(state: KemsState) -> str:
    """The rank that everyone helps the first seat to collect."""
    to_come = [rank(card) for card in (*state.round.stock, *state.round.swept)]
    return min(
        RANKS, key=lambda each: len(to_come) - to_come[::-1].index(each) if each in to_come else 0
    )


def _codenames(game: CodenamesView, state: CodenamesState, rng: Random) -> Choice:
    board, real = game.board, state.live_board
    if board is None or real is None or game.me is None:
        return None
    turn = {"turn": game.turn}
    if "clue" in game.may:
        return "clue", {**turn, "word": "xyzzy", "number": rng.randint(2, 9), "insist": True}
    if "point" not in game.may:
        return (game.may[0], turn) if game.may and rng.random() < 0.03 else None
    for number, card in enumerate(board.cards):
        if game.me.player in card.pointers:
            return "confirm", {"move": game.move, "card": number}
    if rng.random() < 0.03:
        return "end_turn", turn
    left = [card for card in range(len(real.key)) if card not in real.covered]
    ours = [card for card in left if real.key[card] == real.team]
    choices = rng.choices([ours, left, [real.key.index("assassin")]], weights=[85, 10, 5])[0]
    return "point", {**turn, "card": rng.choice(choices)}
