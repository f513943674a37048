"""Who plays the next match, and with whom.

It is worked out afresh from who is present, so a phone that sleeps and wakes changes nothing.
People come before bots, the present before the absent, and then whoever has waited longest.
"""

from collections.abc import Collection
from dataclasses import replace

from kems.engine.chance import chance
from kems.engine.game import Member, PlayerId
from kems.engine.kems.state import KemsState

FEWEST_PLAYERS = 4
MOST_PLAYERS = 10
PAIRS_REMEMBERED = 30
SHUFFLES_TRIED = 40
FAVOURED, PERSON, BOT, DISPLACED_BOT, AWAY = range(5)

Lineup = tuple[PlayerId, ...]
"""The first two are a pair, then the next two, and so on."""


def next_match(state: KemsState) -> Lineup:
    ranked = _ranked(state)
    keen = sum(rank <= BOT for rank, _ in ranked)
    keen += keen % 2 and any(rank == DISPLACED_BOT for rank, _ in ranked)
    seats = min(max(keen // 2 * 2, FEWEST_PLAYERS), MOST_PLAYERS)
    return paired(state.lineup, [player for _, player in ranked[:seats]])


def waiting(state: KemsState) -> Lineup:
    """Those who want to play and have no seat in the next match, first in line first."""
    seated = next_match(state)
    return tuple(player for _, player in _ranked(state) if player not in seated)


def in_full(state: KemsState) -> Lineup:
    return next_match(state) + paired(state.lineup, waiting(state))


def players_missing(state: KemsState) -> int:
    return max(FEWEST_PLAYERS - len(state.lineup), 0)


def bots_wanted(state: KemsState) -> int:
    """How many bots it takes to start a match, or else to give the odd one out a partner."""
    keen = sum(rank <= BOT for rank, _ in _ranked(state))
    return players_missing(state) or (keen % 2 if keen < MOST_PLAYERS else 0)


def spare_bots(state: KemsState) -> Lineup:
    return tuple(bot for bot in state.displaced if bot not in next_match(state))


def paired(wished: Lineup, players: Collection[PlayerId]) -> Lineup:
    """Pair up `players`. Wished pairs stay together, and the rest are paired first with last."""
    pairs = [[p for p in wished[n : n + 2] if p in players] for n in range(0, len(wished), 2)]
    alone = [pair for pair in pairs if len(pair) == 1]
    while len(alone) > 1:
        alone.pop(0).append(alone.pop().pop())
    return tuple(
        player for pair in sorted(pairs, key=lambda pair: len(pair) == 1) for player in pair
    )


def round_the_table(lineup: Lineup) -> Lineup:
    """The players in clockwise order, with partners opposite each other."""
    return lineup[::2] + lineup[1::2]


def partner_in(lineup: Lineup, player: PlayerId) -> PlayerId | None:
    place = lineup.index(player) ^ 1
    return lineup[place] if place < len(lineup) else None


def enrol(state: KemsState, earlier: tuple[Member, ...]) -> KemsState:
    """Drop those who have left from the lineup, and add newcomers.

    A new person displaces a bot, unless the match is short of a player anyway.
    """
    ids, known = {member.id for member in state.members}, {member.id for member in earlier}
    displaced = tuple(bot for bot in state.displaced if bot in ids)
    state = replace(state, lineup=paired(state.lineup, ids), displaced=displaced)
    for newcomer in (member for member in state.members if member.id not in known):
        if not (newcomer.bot or bots_wanted(state)):
            state = _displace_a_bot(state)
        state = replace(state, lineup=(*state.lineup, newcomer.id))
    return state


def as_seated(state: KemsState) -> KemsState:
    """Make the pairs of the current or last match the wished pairs in the lineup."""
    pairs = tuple(state.match.players[seat] for team in state.teams for seat in state.pair_of(team))
    wished = pairs + paired(state.lineup, set(state.lineup) - set(pairs))
    return replace(state, lineup=paired(wished, state.lineup), favoured=())


def after_a_match(state: KemsState, winners: Lineup) -> KemsState:
    state = as_seated(state)
    if state.next_pairs == "winners":
        return replace(state, favoured=tuple(filter(state.is_person, winners)))
    return with_new_partners(state) if state.next_pairs == "new" else state


def with_new_partners(state: KemsState) -> KemsState:
    """Shuffle the pairs, preferring those that have gone longest without playing together."""
    seated, rng = next_match(state), chance(state.seed, "partners", state.serial)
    weights = {pair: 2**number for number, pair in enumerate(state.past_pairs)}
    tried = [tuple(rng.sample(seated, len(seated))) for _ in range(SHUFFLES_TRIED)]
    best = min(tried, key=lambda lineup: sum(weights.get(pair, 0) for pair in _pairs(lineup)))
    return replace(state, lineup=best + in_full(state)[len(best) :])


def remember_pairs(state: KemsState, lineup: Lineup) -> KemsState:
    return replace(state, past_pairs=(*state.past_pairs, *_pairs(lineup))[-PAIRS_REMEMBERED:])


def _pairs(lineup: Lineup) -> list[Lineup]:
    return [tuple(sorted(lineup[place : place + 2])) for place in range(0, len(lineup), 2)]


def _ranked(state: KemsState) -> list[tuple[int, PlayerId]]:
    wanting = [member for member in state.members if member.id in state.lineup]
    # If no person is present, as just after a restart, nobody is ranked as away.
    is_deserted = not any(member.present and not member.bot for member in wanting)

    def rank(member: Member) -> int:
        if not (member.present or is_deserted):
            return AWAY
        if member.pinned or member.id in state.favoured:
            return FAVOURED
        if member.id in state.displaced:
            return DISPLACED_BOT
        return BOT if member.bot and not member.stand_in else PERSON

    return [(rank(each), each.id) for each in sorted(wanting, key=lambda m: (rank(m), m.place))]


def _displace_a_bot(state: KemsState) -> KemsState:
    loose = {each.id for each in state.members if each.bot and not (each.pinned or each.stand_in)}
    bots = [bot for bot in next_match(state) if bot in loose.difference(state.displaced)][:1]
    favoured = tuple(player for player in state.favoured if player not in bots)
    return replace(state, displaced=(*state.displaced, *bots), favoured=favoured)


def wanting_to_play(state: KemsState, player: PlayerId) -> KemsState:
    return state if player in state.lineup else replace(state, lineup=(*state.lineup, player))
