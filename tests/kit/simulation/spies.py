"""What a simulated guest does next in Codenames, going by the last view that reached the phone.

Guessers peek at the key, so that a game ends within seconds.
"""

from random import Random
from typing import Any

from kems.engine.codenames.state import CodenamesState
from kems.engine.codenames.view import CodenamesView

Choice = tuple[str, dict[str, Any]] | None


def choose(game: CodenamesView, state: CodenamesState, rng: Random) -> Choice:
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
