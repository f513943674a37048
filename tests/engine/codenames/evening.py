"""A Codenames party to tell stories with. Players are numbered from 1 in order of joining."""

from dataclasses import replace

from kems.engine.codenames.game import CODENAMES
from tests.engine.wordgames.evening import HOST, WordEvening


class CodenamesEvening(WordEvening):
    game = CODENAMES

    def start(self, *first_words):
        """Deals until red starts, with the given words on the first cards."""
        self.does(HOST, "start")
        while self.board.team != "red":
            self.does(HOST, "new_board")
        board = self.state.board
        words = (*first_words, *(f"q{card}q" for card in range(len(first_words), 25)))
        self.state = replace(self.state, board=replace(board, words=words))
        return self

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
