"""A game's course: the deal, the passing of turns and the end."""

from dataclasses import replace

from kems.engine.duet import ladder, sides
from kems.engine.duet.key import draw_key
from kems.engine.duet.messages import DuetEvent, Result, refuse
from kems.engine.duet.state import Board, DuetState, Ending, Side, other
from kems.engine.game import Step
from kems.engine.wordgames import deck


def start(state: DuetState) -> Result:
    seats = sides.for_those_here(state)
    if not sides.can_start(state, seats):
        return refuse(state, "too_few_players")
    dealt, number = deck.deal(state), state.boards_dealt
    board = Board(
        language=state.settings.language,
        list_language=dealt.list_language,
        words=dealt.words,
        pictures=dealt.pictures,
        key=draw_key(state.seed, number),
        step=state.next_step,
        best_before=ladder.best_on(state.bests, state.next_step),
        shown=seats,
        played=tuple(seat.player for seat in sides.present(state, seats)),
    )
    state = replace(state, seats=seats, used_words=dealt.used_words, boards_dealt=number + 1)
    return Step(_next_turn(state, board), (DuetEvent("dealt"),))


def pass_turn(state: DuetState, board: Board, giver: Side, cost: int, *events: DuetEvent) -> Result:
    """The other side gives the next clue, unless all its agents are found."""
    board = replace(
        _turn_closed(board),
        giver=other(giver) if board.has_agents_left(other(giver)) else giver,
        turns_used=min(board.turns_used + cost, board.limits.turns),
    )
    return Step(_next_turn(state, board), events)


def finish(state: DuetState, board: Board, ending: Ending, *events: DuetEvent) -> Result:
    """A win on a chosen step leads to the next, and from there on the ladder leads again."""
    chosen = state.settings.step
    if ending == "all_found" and chosen:
        above = min(chosen + 1, len(ladder.LADDER))
        proposed = ladder.proposed_step((*state.bests, board.score))
        settings = replace(state.settings, step=None if above == proposed else above)
        state = replace(state, settings=settings)
    board = replace(_turn_closed(board), ending=ending)
    return Step(_next_turn(state, board), (*events, DuetEvent("ended")))


def _turn_closed(board: Board) -> Board:
    clues = (*board.earlier_clues, board.clue) if board.clue else board.earlier_clues
    return replace(board, clue=None, earlier_clues=clues, pointers=())


def _next_turn(state: DuetState, board: Board) -> DuetState:
    return replace(state, board=board, turn=state.turn + 1, move=state.move + 1)
