"""A Duet party to tell stories with. Odd players are on the sun side, and even ones on the moon."""

from kems.engine.duet.game import DUET
from kems.engine.duet.state import other
from tests.engine.wordgames.evening import HOST, WordEvening

SUN, MOON = 1, 2


class DuetEvening(WordEvening):
    game = DUET

    def __init__(self, players=2, **options):
        super().__init__(players, **options)

    def start(self):
        self.does(HOST, "start")
        return self

    def cards(self, role, player):
        """What that player could guess, and find to be of that role."""
        board, side = self.state.board, self.state.side_of(player)
        free = [c for c in range(25) if c not in board.covered and side not in board.barred(c)]
        return [card for card in free if board.role(other(side), card) == role]

    def clue(self):
        """Gives the player who is to guess."""
        giver = SUN if "clue" in self.view(SUN).may else MOON
        self.does(giver, "clue", word="xyzzy", number=1)
        return SUN + MOON - giver

    def uncover(self, player, card):
        self.does(player, "point", card=card)
        self.does(player, "confirm", card=card)

    def guess(self, player, role):
        self.uncover(player, self.cards(role, player)[0])

    def miss(self, turns=1):
        for _ in range(turns):
            self.guess(self.clue(), "bystander")

    def find_all(self, player):
        for card in self.cards("agent", player):
            self.uncover(player, card)
