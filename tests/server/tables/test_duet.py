"""Duet at a real table: the ladder over evenings, and the key when seats change hands."""

import pytest

from kems.engine.duet.ladder import DuetScore
from kems.engine.duet.state import other
from tests.server.crowd.crowds import order, split

NO_KEY = (None,) * 25


@pytest.fixture
def duet(evening):
    """Ada and Cato are the sun side, and Bo and Dina the moon side."""
    start(evening)
    return evening


def start(evening):
    evening.does(evening.host, "party", "choose_game", game="duet")
    evening.does(evening.host, "duet", "start")


def play_turn(evening, role, most=9):
    giver = evening.who_may("clue")
    evening.does(giver, "duet", "clue", turn=evening.state.turn, word="xyzzy", number=1)
    guesser, board = evening.who_may("point"), evening.state.board
    side = other(guesser.view.game.me.side)
    cards = [c for c in range(25) if board.role(side, c) == role and c not in board.covered]
    for card in cards[:most]:
        evening.does(guesser, "duet", "point", turn=evening.state.turn, card=card)
        evening.does(guesser, "duet", "confirm", move=evening.state.move, card=card)


def win(evening, misses=0):
    for _ in range(misses):
        play_turn(evening, "bystander", most=1)
    play_turn(evening, "agent")
    play_turn(evening, "agent")


def ladder(evening, screen=None):
    """The next step, and the best results."""
    evening.catch_up()
    game = (screen or evening.host).view.game
    return game.next_step, [step.best for step in game.ladder if step.best]


def keys_sent_to(phone):
    boards = (getattr(view.game, "board", None) for view in phone.views)
    live = [board for board in boards if board and not board.outcome]
    assert not any(card.both_sides for board in live for card in board.cards)
    return {tuple(card.role for card in board.cards) for board in live} - {NO_KEY}


def give_seat(evening, player, to):
    evening.wait(20)
    evening.does(to, "party", "ask_for_seat", player=player)
    assert evening.answer() is None
    evening.catch_up()


def test_a_win_leads_a_step_up_and_the_ladder_outlasts_restarts_and_evenings(duet):
    win(duet, misses=1)
    climbed = (4, [DuetScore(found=15, step=3, turns=3, mistakes=1)])
    assert ladder(duet) == climbed
    assert set(duet.standings().values()) == {(1, 1)}
    duet.restart()
    assert ladder(duet) == climbed
    assert [ladder(duet, phones[0]) for phones in split(duet, 12).values()] == [climbed] * 2
    duet.restart(hours_later=7 * 24)
    assert (duet.host.view.party.players, ladder(duet)) == ((), climbed)


def test_each_step_keeps_its_best_and_a_loss_leads_nowhere(duet):
    def again(step):
        duet.does(duet.host, "duet", "configure", settings={"step": step})
        start(duet)

    play_turn(duet, "assassin", most=1)
    assert ladder(duet) == (3, [DuetScore(0, 3, 1, 0)])
    for misses, is_new_best in ((1, True), (0, True), (2, False)):
        again(3)
        win(duet, misses)
        assert duet.phones[0].view.game.board.outcome.is_new_best == is_new_best
    again(1)
    win(duet)
    assert ladder(duet) == (2, [DuetScore(15, 1, 2, 0), DuetScore(15, 3, 2, 0)])
    duet.does(duet.host, "party", "new_evening")
    assert ladder(duet)[0] == 4


def test_the_ladder_is_the_groups_own_and_follows_its_results(duet):
    win(duet)
    group = duet.world.tables.house.stored_group.group
    duet.does(duet.host, "party", "new_group", name="7B")
    duet.does(duet.host, "party", "choose_game", game="duet")
    assert ladder(duet) == (3, [])
    duet.does(duet.host, "party", "switch_group", group=group.id)
    assert ladder(duet)[0] == 4
    duet.does(duet.host, "party", "delete_evening", evening=group.evening)
    assert ladder(duet) == (3, [])


def test_the_hosts_list_serves_duet_too(evening):
    words = [f"Ord{letter}" for letter in "abcdefghijklmnopqrstuvxyz"]
    evening.http("POST", "list", json={"name": "Uke 12", "words": words, "use": "alone"})
    evening.restart()
    start(evening)
    assert sorted(evening.state.board.words) == words


def test_a_crowds_tables_each_deal_their_own_key_on_the_step_and_list_that_the_host_chose(evening):
    evening.does(evening.host, "party", "choose_game", game="duet")
    tables = split(evening, 12)
    evening.http("POST", "list", json={"name": "Uke 12", "words": ["Blåbær"], "use": "mixed"})
    evening.does(evening.host, "duet", "configure", settings={"step": 5})
    order(evening, "start_all")
    boards = [phones[0].view.game.board for phones in tables.values()]
    assert [board.step for board in boards] == [5, 5]
    assert all("Blåbær" in [card.word for card in board.cards] for board in boards)
    assert len(set().union(*map(keys_sent_to, evening.phones))) == 4
    assert keys_sent_to(evening.host) == set()


def test_a_latecomer_sees_no_key_until_that_side_lets_them_in(duet):
    ada, bo, *_ = duet.phones
    eli = duet.join("Eli")
    as_moon = {"player": eli.view.device.player, "side": "moon"}
    for asker in (eli, ada):
        assert duet.tries(asker, "duet", "side", **as_moon) == "not_allowed"
    assert keys_sent_to(eli) == keys_sent_to(duet.host) == set()
    duet.does(bo, "duet", "side", **as_moon)
    assert duet.tries(duet.host, "duet", "side", **as_moon | {"side": "sun"}) == "saw_key"
    assert keys_sent_to(eli) == keys_sent_to(bo) != keys_sent_to(ada)


def test_a_phone_that_leaves_and_joins_again_is_on_its_old_side_under_any_name(duet):
    ada, bo, _, dina = duet.phones
    for phone in (bo, dina):
        duet.leave(phone)
    for name in ("Somebody", "Somebody else", "Ada"):
        duet.leave(ada)
        duet.restart()
        duet.does(ada, "party", "join", name=name)
        assert ada.view.game.me.side == "sun"
    assert len(keys_sent_to(ada)) == 1


def test_a_phone_that_is_given_a_seat_on_the_other_side_only_watches(duet):
    ada, bo, *_ = duet.phones
    duet.leave(ada)
    bo.disconnect()
    give_seat(duet, bo.view.device.player, to=ada)
    assert (ada.view.device.player, ada.view.game.me, len(keys_sent_to(ada))) == (2, None, 1)


def test_a_phone_gets_no_second_key_by_replacing_one_that_was_once_the_same_player(evening):
    first, second = evening.join("Eli"), evening.screen()
    first.disconnect()
    give_seat(evening, first.view.device.player, to=second)
    evening.reconnect(first)
    evening.does(first, "party", "join", name="Finn")
    start(evening)
    evening.catch_up()
    assert first.view.game.me.side != second.view.game.me.side
    evening.leave(second)
    first.disconnect()
    give_seat(evening, first.view.device.player, to=second)
    assert len(keys_sent_to(second)) == 1


def test_a_phone_keeps_its_side_under_a_new_name_when_last_evenings_game_goes_on(duet):
    ada = duet.phones[0]
    duet.restart(hours_later=24)
    duet.does(ada, "party", "join", name="Somebody")
    duet.does(duet.host, "party", "answer_unfinished", go_on=True)
    letting_in = {"player": ada.view.device.player, "side": "moon"}
    assert duet.tries(duet.host, "duet", "side", **letting_in) == "saw_key"


def test_only_the_same_side_can_give_a_flat_batterys_seat_to_a_new_phone(duet):
    ada, bo, cato, _ = duet.phones
    for screen in (cato, duet.host):
        screen.disconnect()
    duet.wait(11_000)
    spare = duet.screen()
    duet.does(spare, "party", "ask_for_seat", player=3)
    duet.catch_up()
    (request,) = ada.view.device.to_approve
    answer = {"request": request.id, "approve": True}
    assert duet.tries(bo, "party", "answer_seat", **answer) == "not_allowed"
    duet.does(ada, "party", "answer_seat", **answer)
    duet.catch_up()
    assert keys_sent_to(spare) == keys_sent_to(ada)
