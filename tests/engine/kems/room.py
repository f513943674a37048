"""A game of Kems with a clock, and positions drawn as text.

Stories name people by seat. Player ids differ from seats on purpose, so a mix-up shows.
"""

from dataclasses import replace

from kems.engine.game import Actor, Member, Moment, Start
from kems.engine.kems.actions import (
    Call,
    Configure,
    DealNow,
    Discard,
    Grip,
    Pass,
    Ready,
    SettingChanges,
    Take,
)
from kems.engine.kems.cards import DECK, has_four_alike
from kems.engine.kems.game import KEMS

NORTH, EAST, SOUTH, WEST = range(4)
HOST = Actor(leads=True, has_key=True)
LEADER = Actor(leads=True)
ONLOOKER = Actor()

QUIET = """
    north  AS AH AD 2S
    east   KS KH 3S 4S
    south  5S 5H 6S 7S
    west   8S 9S TS JS
    table  AC KD 5D QS
"""
NORTH_HAS_FOUR = """
    north  AS AH AD AC
    east   KS KH 3S 4S
    south  5S 5H 6S 7S
    west   8S 9S TS JS
    table  2S KD 5D QS
"""
NORTH_AND_SOUTH_HAVE_FOUR = """
    north  AS AH AD AC
    east   KS KH 3S 4S
    south  5S 5H 5D 5C
    west   8S 9S TS JS
    table  2S KD 6S QS
"""


def player(seat):
    return 100 + seat


class KemsRoom:
    def __init__(self, count=4, bots=(), seed="story"):
        self.now_ms = 0
        self.lead_ms = 0
        self.events = []
        self.state = KEMS.create(seed, "en", None)
        half = count // 2
        order = [seat for team in range(half) for seat in (team, team + half)]
        order += range(2 * half, count)
        self._seat(Member(player(seat), bot=seat in bots) for seat in order)

    def take_step(self, step):
        """Keeps the step and returns its refusal's code, if any."""
        self.step, self.state = step, step.state
        self.events += step.events
        return step.refusal and step.refusal.code

    def moment(self, late_ms=0):
        return Moment(self.now_ms - late_ms, self.now_ms + self.lead_ms, self.now_ms)

    def ask(self, who, action, late_ms=0):
        actor = who if isinstance(who, Actor) else Actor(player(who))
        return self.take_step(KEMS.apply(self.state, actor, action, self.moment(late_ms)))

    def do(self, who, action):
        assert self.ask(who, action) is None

    def refusal(self, who, action):
        """The code of a refusal that changes nothing."""
        before = self.state
        code = self.ask(who, action)
        assert self.state is before
        return code

    def wait(self, ms):
        until_ms = self.now_ms + ms
        while (due_ms := KEMS.deadline(self.state)) is not None and due_ms <= until_ms:
            self.now_ms = max(self.now_ms, due_ms)
            self.take_step(KEMS.expire(self.state, self.moment()))
        self.now_ms = until_ms

    def _seat(self, members):
        self.take_step(KEMS.seat(self.state, tuple(members), self.moment()))

    def join(self, seat, bot=False):
        self._seat((*self.state.members, Member(player(seat), bot=bot)))

    def remove(self, seat):
        self._seat(each for each in self.state.members if each.id != player(seat))

    def change(self, seat, **changes):
        self._seat(
            replace(each, **changes) if each.id == player(seat) else each
            for each in self.state.members
        )

    def interrupt(self):
        self.take_step(KEMS.interrupt(self.state, self.moment()))

    def view(self, seat=None):
        return KEMS.view(self.state, None if seat is None else player(seat))

    def own(self, seat):
        return self.view(seat).own

    @property
    def match(self):
        return self.view().match

    @property
    def play(self):
        return self.match.play

    @property
    def table(self):
        return " ".join(each.card if each else "--" for each in self.play.slots)

    def hand(self, seat):
        return " ".join(self.own(seat).hand)

    def set(self, **settings):
        self.do(HOST, Configure(SettingChanges(**settings)))
        return self

    def start(self):
        self.do(HOST, Start())
        return self

    def deal(self, position=None):
        """Deals the next round, and then moves the cards to where the text has them."""
        if not self.state.in_match:
            self.start()
        if self.state.stage != "play":
            self.do(HOST, DealNow())
        if position:
            self._arrange(position)
        return self

    def _arrange(self, position):
        *hands, table = (tuple(line.split()[1:]) for line in position.strip().splitlines())
        stock = tuple(card for card in DECK if card not in sum(hands, table))
        assert len(stock) + 4 * len(hands) + 4 == len(DECK)
        slots = zip(self.state.layout.slots, table, strict=True)
        self.state = self.state.with_round(
            hands=tuple(hands),
            stock=stock,
            four_since_ms=tuple(self.now_ms if has_four_alike(hand) else None for hand in hands),
        ).with_layout(slots=tuple(replace(old, card=card) for old, card in slots), cards_seen=table)

    def grip(self):
        self.do(self.match.dealer, Grip())
        self.wait(self.play.grip_ms - self.now_ms)
        return self

    def land(self):
        """Until every card that was put down shows."""
        self.wait(max(each.reveal_ms for each in self.play.slots if each) - self.now_ms)

    def placement(self, card):
        return next(each.id for each in self.play.slots if each and each.card == card)

    def take(self, seat, card, give=None):
        return self.ask(seat, Take(self.placement(card), give))

    def discard(self, seat, card):
        return self.ask(seat, Discard(self.own(seat).hold.placement, card))

    def call(self, seat, call, accused=None):
        return self.ask(seat, Call(call, accused))

    def ready(self, *seats):
        for seat in seats:
            self.do(seat, Ready(self.own(seat).sign_version))

    def all_pass(self):
        for seat in self.state.present_seats():
            self.do(seat, Pass())

    def win_round(self):
        """South calls games on north's four aces."""
        self.deal(NORTH_HAS_FOUR).grip()
        assert self.call(SOUTH, "games") is None
        return self


def dealt(position=QUIET, **settings):
    return KemsRoom().set(**settings).deal(position)


def playing(position=QUIET, **settings):
    return dealt(position, **settings).grip()
