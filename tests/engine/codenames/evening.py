"""A Codenames party to tell stories with. Players are numbered from 1 in order of joining."""

from dataclasses import replace

import msgspec

from kems.engine.codenames.game import CODENAMES
from kems.engine.game import Actor, Member, Moment, Refusal
from kems.engine.wordgames import own_words

HOST = Actor(leads=True, has_key=True)


class CodenamesEvening:
    def __init__(self, players=4, seed="story", language="nb", earlier=None, **settings):
        self.state = CODENAMES.create(seed, language, earlier)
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
        action = msgspec.convert(fields, CODENAMES.actions[name])
        return self.take(CODENAMES.apply(self.state, actor, action, self.moment))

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
        """For long enough to be replaced, if that is a spymaster."""
        self.arrives(player, present=False)
        if any(absence.status == "brief" for absence in self.state.absences):
            self.time_runs_out()

    def is_removed(self, player):
        del self.members[player]
        self._seat()

    def _seat(self):
        self.take(CODENAMES.seat(self.state, tuple(self.members.values()), self.moment))

    def start(self, *first_words):
        """Deals until red starts, with the given words on the first cards."""
        self.does(HOST, "start")
        while self.board.team != "red":
            self.does(HOST, "new_board")
        board = self.state.board
        words = (*first_words, *(f"q{card}q" for card in range(len(first_words), 25)))
        self.state = replace(self.state, board=replace(board, words=words))
        return self

    def view(self, player=None):
        return CODENAMES.view(self.state, player)

    @property
    def board(self):
        return self.view().board

    def players(self, team, role=None):
        seats = self.view().seats
        return [s.player for s in seats if s.team == team and role in (None, s.role)]

    def hidden(self, role):
        board = self.state.board
        return [c for c in range(25) if board.key[c] == role and c not in board.covered]

    def clue(self, number=1):
        spymaster = self.players(self.board.team, "spymaster")[0]
        self.does(spymaster, "clue", word="xyzzy", number=number)

    def guess(self, role, player=None):
        player = player or self.players(self.board.team, "guesser")[0]
        card = self.hidden(role)[0]
        self.does(player, "point", card=card)
        self.does(player, "confirm", card=card)

    def pass_turn(self):
        self.clue()
        self.does(self.players(self.board.team, "guesser")[0], "end_turn")

    def lose(self):
        self.clue()
        self.guess("assassin")

    def time_runs_out(self):
        self.now_ms = CODENAMES.deadline(self.state)
        self.take(CODENAMES.expire(self.state, self.moment))
