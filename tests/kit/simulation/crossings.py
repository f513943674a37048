"""Two touches that cross on their way, round a hand of four alike.

Left to chance, the hardest cases come up about once in a thousand parties. These are planned by
someone who sees every hand, and then go through the phones and links like any other touch.
"""

from random import Random
from typing import Any

from kems.engine.game import PlayerId
from kems.engine.kems.cards import has_four_alike
from kems.engine.kems.round_state import Seat
from kems.engine.kems.state import KemsState

Touch = tuple[PlayerId, str, dict[str, Any]]
"""A player, an action's name, and its arguments."""


def plan(state: KemsState, rng: Random) -> list[Touch]:
    """The first touch is to be held until after the second. None if nobody has four alike."""
    fours = [Seat(seat) for seat, hand in enumerate(state.round.hands) if has_four_alike(hand)]
    cards = [each.id for each in state.layout.slots if each]
    if not (fours and cards and state.stage == "play"):
        return []
    seat, players = rng.choice(fours), state.match.players
    partner, rival = state.partner_of(seat), Seat((seat + 1) % len(players))
    right: list[Touch] = [
        (players[partner], "call", {"call": "games"}),
        (players[rival], "call", {"call": "counter", "accused": seat}),
    ]
    wrong: Touch = (players[state.partner_of(rival)], "call", {"call": "double"})
    give = state.round.hands[seat][0]
    breaks: Touch = (players[seat], "take", {"placement": rng.choice(cards), "give": give})
    call = rng.choice(right)
    return rng.choice([[call, breaks], [breaks, call], [call, wrong]])
