"""A party at a word game, to tell stories with. Players are numbered from 1 in order of joining."""

import msgspec

from kems.engine.game import Actor, Game, Member, Moment, Refusal
from kems.engine.wordgames import own_words

HOST = Actor(leads=True, has_key=True)


class WordEvening:
    game: Game

    def __init__(self, players=4, seed="story", language="nb", earlier=None, **settings):
        self.state = self.game.create(seed, language, earlier)
        self.now_ms = 1000.0
        self.events = []
        self.members = {}
        for player in range(1, players + 1):
            self.arrives(player)
        if settings:
            self.does(HOST, "configure", settings=settings)

    @property
    def moment(self):
        return Moment(self.now_ms, self.now_ms, self.now_ms, 2.0)

    def take(self, step):
        self.state = step.state
        self.events += step.events
        return step.refusal

    def tries(self, who, name, **fields):
        """The refusal, if any. The action names the current turn unless told otherwise."""
        actor = who if isinstance(who, Actor) else Actor(who)
        fields = {"turn": self.state.turn, "move": self.state.move} | fields
        action = msgspec.convert(fields, self.game.actions[name])
        return self.take(self.game.apply(self.state, actor, action, self.moment))

    def does(self, who, name, **fields):
        assert self.tries(who, name, **fields) is None

    def refused(self, who, name, **fields):
        before = self.state
        refusal = self.tries(who, name, **fields)
        assert self.state is before
        return refusal and refusal.code

    def is_handed(self, words, use="mixed"):
        """What the server's library does with a list. Gives the code of a refusal."""
        cards = own_words.as_cards(tuple(words))
        refusal = (
            cards
            if isinstance(cards, Refusal)
            else self.take(own_words.take_list(self.state, "Own", cards, use))
        )
        return refusal and refusal.code

    def arrives(self, player, **how):
        self.members[player] = Member(player, **how)
        self._seat()

    def goes_away(self, player):
        """For long enough to be missed."""
        self.arrives(player, present=False)
        if any(absence.status == "brief" for absence in self.state.absences):
            self.time_runs_out()

    def is_removed(self, player):
        del self.members[player]
        self._seat()

    def _seat(self):
        self.take(self.game.seat(self.state, tuple(self.members.values()), self.moment))

    def view(self, player=None):
        return self.game.view(self.state, player)

    @property
    def board(self):
        return self.view().board

    def time_runs_out(self):
        self.now_ms = self.game.deadline(self.state)
        self.take(self.game.expire(self.state, self.moment))
