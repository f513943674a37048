"""A stacked deck with no hook in the product: a table is saved, and the server finds it there."""

import time
from contextlib import closing
from dataclasses import replace
from hashlib import sha256

from kems.engine.game import Actor, Member, Moment, Start
from kems.engine.kems.actions import Ready
from kems.engine.kems.cards import DECK, HAND_SIZE
from kems.engine.kems.game import KEMS
from kems.engine.kems.round_state import Happening
from kems.engine.kems.state import Settings
from kems.engine.party import roster
from kems.engine.party.state import Absence
from kems.server.store.store import Store
from kems.server.tables.record import Record, device_of

CODE = "KMSX"
SEED = "55"  # any would do, but with this one four alike come early
NAMES = ("Ada", "Bo", "Cleo", "Dina")
"""Ada deals. She and Bo are one pair, and Cleo and Dina the other."""
TABLE = ["7H", "2C", "9D", "KS"]
THREE_SEVENS = ["7S", "7D", "7C", "QH"]
FOUR_FIVES = ["5S", "5H", "5D", "5C"]
HOST = Actor(None, leads=True, hosts=True)


def token_of(name):
    return sha256(name.encode()).hexdigest()[:32]


def remembering(name):
    """A script that gives a browser this player's token."""
    return f"if (location.host) localStorage['kems.token.{CODE}'] = '\"{token_of(name)}\"'"


def phone_of(party, name, script="", **options):
    page = party.visitor(script=f"{remembering(name)};{script}", **options)
    page.wait_for_selector("body[data-phase]")
    return page


def save_lobby(party, names=(), **settings):
    _save(party, _lobby(names, bots=0, settings=Settings(**settings)))


def save_round(party, awaited, hands=None, names=NAMES, bots=0, **settings):
    """Cards are out, and play starts once the `awaited` are here. It waits for nobody else.

    Ada holds three sevens and Bo four fives, unless `hands` says otherwise.
    """
    record = _lobby(names, bots, Settings(**{"sweep_after_s": None, **settings}))
    state = record.states["kems"]
    state = KEMS.apply(state, HOST, Start(), Moment(0, 0)).state
    for player in state.match.players:
        ready = Ready(KEMS.view(state, player).own.sign_version)
        state = KEMS.apply(state, Actor(player), ready, Moment(0, 0)).state
    absences = tuple(
        Absence(player.id, 0, "overdue" if player.name in awaited else "excused")
        for player in record.party.players
        if not player.bot
    )
    record.states["kems"] = replace(state, absences=absences)
    _stack(record, hands or {names[0]: THREE_SEVENS, names[1]: FOUR_FIVES})
    _save(party, record)


def restack(party, hands):
    """Change the cards of the round in play, behind the back of a server that is down."""
    party.server.kill()
    with closing(Store(party.data)) as store:
        record = Record.from_parts(store.load()[CODE])
    _stack(record, hands)
    _save(party, record)
    party.server.start()


def _lobby(names, bots, settings):
    people = roster.Party("kems")
    for name in names:
        people = roster.join(people, name)
    for _ in range(bots):
        people = roster.add_bot(people)
    owners = {device_of(token_of(each.name)): each.id for each in people.players if not each.bot}
    record = Record(CODE, token_of(CODE), SEED, "en", people, time.time(), time.time())
    record.clear()
    record.party, record.owners = people, owners
    members = tuple(Member(each.id, True, each.bot) for each in people.players)
    state = replace(record.states["kems"], settings=settings)
    record.states["kems"] = KEMS.seat(state, members, Moment(0, 0)).state
    return record


def _stack(record, hands):
    """The other seats get cards suit by suit, and so nothing alike."""
    state = record.states["kems"]
    stacked = {*TABLE, *(card for hand in hands.values() for card in hand)}
    rest = iter(sorted(set(DECK) - stacked, key=lambda card: card[::-1]))
    names = [record.party.player(player).name for player in state.match.players]
    dealt = [tuple(hands.get(name) or (next(rest) for _ in range(HAND_SIZE))) for name in names]
    four_since_ms = [0.0 if len({card[0] for card in hand}) == 1 else None for hand in dealt]
    slots = [replace(slot, card=card) for slot, card in zip(state.layout.slots, TABLE, strict=True)]
    fours = [Happening("four", 0.0, seat) for seat, ms in enumerate(four_since_ms) if ms == 0]
    record.states["kems"] = (
        state.with_round(replay=tuple(fours))
        .with_layout(slots=tuple(slots), cards_seen=tuple(TABLE))
        .with_round(
            dealer=0, hands=tuple(dealt), stock=(*rest,), four_since_ms=tuple(four_since_ms)
        )
    )


def _save(party, record):
    with closing(Store(party.data)) as store:
        assert store.save(CODE, record.changed_parts())
