"""The same position as far as one screen can tell, and otherwise as different as can be."""

from dataclasses import replace

from kems.engine.kems.state import Sign


def reshuffled(state, seat, rng):
    """New hidden cards, signs and seed. The seat is None for a watcher."""
    if state.stage == "match_over":
        return replace(state, seed="another")
    team = None if seat is None else state.team_of(seat)
    pacts = tuple(
        pact if index == team else replace(pact, sign=Sign(text="another"), played=(), version=99)
        for index, pact in enumerate(state.match.pacts)
    )
    state = replace(state, seed="another").with_match(pacts=pacts, awards=())
    if state.stage != "play":
        return state
    dealt = state.round
    hidden = [*dealt.stock, *dealt.swept]
    hidden += [card for other, hand in enumerate(dealt.hands) if other != seat for card in hand]
    moved = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))

    def move(cards):
        return tuple(moved.get(card, card) for card in cards)

    return state.with_round(
        stock=move(dealt.stock),
        swept=move(dealt.swept),
        hands=tuple(map(move, dealt.hands)),
        replay=(),
        hunches=(),
        four_since_ms=tuple(rng.choice((None, 0)) for _ in dealt.hands),
    )
