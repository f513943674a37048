"""Codenames with spoken clues, guesses on the table screen, and players who have no phone."""

import pytest

from kems.engine.codenames.state import TABLE
from tests.kit.virtual.driver import VirtualDriver


@pytest.fixture
def room(tmp_path):
    """The host's screen, with Codenames chosen and nobody there."""
    evening = VirtualDriver(tmp_path, people=0)
    evening.does(evening.host, "party", "choose_game", game="codenames")
    yield evening
    evening.world.stop_server()


def arrive(room, *names):
    """A name in lower case is added by the host. The others join by phone."""
    for name in names:
        if name.islower():
            room.does(room.host, "party", "add_player", name=name)
        else:
            room.phones.append(room.join(name))


def roles(room):
    names = {player.id: player.name for player in room.host.view.party.players}
    return {names[seat.player]: (seat.team, seat.role) for seat in room.host.view.game.seats}


def spymasters(room):
    return {name for name, (_, role) in roles(room).items() if role == "spymaster"}


def say_clue(room, screen, number=2):
    turn = room.state.turn
    return room.tries(screen, "codenames", "clue", turn=turn, word="", number=number, spoken=True)


def uncover_on(room, screen, role):
    board = room.state.board
    card = next(c for c, r in enumerate(board.key) if r == role and c not in board.covered)
    pointing = room.tries(screen, "codenames", "point", turn=room.state.turn, card=card)
    return pointing or room.tries(screen, "codenames", "confirm", move=room.state.move, card=card)


def test_a_spoken_clue_is_only_its_number_and_an_empty_typed_one_is_still_refused(evening):
    evening.does(evening.host, "party", "choose_game", game="codenames")
    evening.does(evening.host, "codenames", "start")
    giver = evening.who_may("clue")
    typed = {"turn": evening.state.turn, "word": "", "number": 2}
    assert evening.tries(giver, "codenames", "clue", **typed) == "not_one_word"
    assert say_clue(evening, giver, 10) == "bad_number"
    assert say_clue(evening, giver, 3) is None
    board = evening.host.view.game.board
    assert (board.clue.word, board.clue.number, board.guesses_left) == ("", 3, 4)


def test_the_table_guesses_only_if_the_host_has_said_so_and_only_with_the_key(evening):
    host, leader, watcher = evening.host, evening.phones[0], evening.screen()
    evening.play_codenames()
    assert uncover_on(evening, host, "bystander") == "not_allowed"
    evening.does(host, "codenames", "stop")
    assert (
        evening.tries(leader, "codenames", "configure", settings={"table_guesses": True})
        == "not_allowed"
    )

    evening.does(host, "codenames", "configure", settings={"table_guesses": True})
    evening.play_codenames()
    assert uncover_on(evening, watcher, "bystander") == "not_allowed"
    assert uncover_on(evening, host, "bystander") is None
    assert len(evening.state.board.covered) == 1
    # The spymasters have phones, so the table neither gives clues nor sees the key.
    assert say_clue(evening, host) == "not_now"
    assert evening.http("GET", "phoneless") == "not_now"


def test_guessers_who_pocket_their_phones_are_still_in_the_game_and_share_the_win(evening):
    evening.does(evening.host, "party", "choose_game", game="codenames")
    evening.does(evening.host, "codenames", "configure", settings={"table_guesses": True})
    for phone in evening.phones:
        if phone.view.game.me.role == "guesser":
            phone.disconnect()
    evening.world.run(3_000)
    evening.does(evening.host, "codenames", "start")
    assert not evening.state.board.together and evening.host.view.game.board.shortages == ()
    evening.give_clue()
    uncover_on(evening, evening.host, "assassin")
    assert len(evening.state.board.outcome.winners) == 2
    assert {seat.present for seat in evening.host.view.game.seats if seat.role == "spymaster"} == {
        True
    }


def test_a_phone_and_the_table_confirm_at_once_and_one_card_turns(evening):
    evening.does(evening.host, "party", "choose_game", game="codenames")
    evening.does(evening.host, "codenames", "configure", settings={"table_guesses": True})
    evening.play_codenames()
    board, guesser = evening.state.board, evening.who_may("point")
    first, second = [card for card, role in enumerate(board.key) if role == board.team][:2]
    evening.does(evening.host, "codenames", "point", turn=evening.state.turn, card=first)
    evening.does(guesser, "codenames", "point", turn=evening.state.turn, card=second)
    move = evening.state.move
    evening.host.ask("codenames", "confirm", {"move": move, "card": first})
    evening.world.run(15)
    late = guesser.ask("codenames", "confirm", {"move": move, "card": second})
    refusal = evening.reply_to(guesser, late).refusal
    assert (refusal.code, refusal.player) == ("beaten", TABLE)
    assert evening.state.board.covered == (first,)


@pytest.mark.parametrize(
    "order",
    [
        ("Ada", "Bo", "cato", "dina"),
        ("cato", "dina", "Ada", "Bo"),
        ("cato", "Ada", "dina", "eli", "finn", "Bo"),
        ("cato", "dina", "eli", "Ada", "finn", "Bo"),
    ],
)
def test_two_phones_become_the_two_spymasters_and_stay_so_through_shuffles(room, order):
    arrive(room, *order)
    assert spymasters(room) == {"Ada", "Bo"}
    for _ in range(5):
        room.does(room.host, "codenames", "shuffle")
        assert spymasters(room) == {"Ada", "Bo"}
    room.does(room.host, "codenames", "start")
    say_clue(room, room.who_may("clue"))
    uncover_on(room, room.host, "assassin")
    assert spymasters(room) == {"Ada", "Bo"}
    assert sum(row.wins for row in room.host.view.party.standings) == len(order) // 2


def test_two_people_play_on_one_screen_which_gets_the_key_only_by_asking_on_their_turn(room):
    watcher = room.screen()
    arrive(room, "ada", "bo")
    room.does(room.host, "codenames", "start")
    room.restart()
    shown = room.http("GET", "phoneless")["board"]["cards"]
    assert tuple(card["role"] for card in shown) == room.state.board.key
    assert room.http("GET", "phoneless", watcher) == "not_allowed"

    assert say_clue(room, room.host) is None
    assert room.http("GET", "phoneless") == "not_now"
    assert uncover_on(room, room.host, "red") is None
    boards = [view.game.board for view in room.host.views if getattr(view.game, "board", None)]
    assert {card.role for board in boards for card in board.cards if not card.covered} == {None}

    uncover_on(room, room.host, "assassin")
    assert spymasters(room) == {"bo"}


def test_only_the_host_adds_players_and_a_name_is_checked_as_any_other(room):
    arrive(room, "Ada")
    assert room.tries(room.phones[0], "party", "add_player", name="bo") == "not_allowed"
    taken = room.reply_to(room.host, room.host.ask("party", "add_player", {"name": "ADA"})).refusal
    assert (taken.code, taken.player) == ("name_taken", room.phones[0].view.device.player)
    assert room.tries(room.host, "party", "add_player", name=" ") == "name_empty"
    room.does(room.host, "party", "lock", locked=True)
    arrive(room, "bo")
    assert set(roles(room)) == {"Ada", "bo"}


def test_someone_with_no_phone_sits_kems_out_until_a_phone_takes_their_seat(room):
    arrive(room, "Ada", "Bo", "Cato", "dina")
    room.does(room.host, "party", "choose_game", game="kems")
    party = room.host.view.party
    (dina,) = party.departed
    assert dina.phoneless and dina.id not in party.seated
    room.does(room.host, "party", "add_player", name="Eli")

    phone = room.screen()
    room.does(phone, "party", "ask_for_seat", player=dina.id)
    (request,) = room.host.view.device.to_approve
    room.does(room.host, "party", "answer_seat", request=request.id, approve=True)
    assert dina.id in room.host.view.party.seated and room.host.view.party.departed == ()


def test_every_shuffle_gives_other_teams_of_even_size(evening):
    evening.does(evening.host, "party", "choose_game", game="codenames")
    assert evening.tries(evening.phones[1], "codenames", "shuffle") == "not_allowed"

    def adas_team():
        now = roles(evening)
        return {name for name in now if now[name][0] == now["Ada"][0]}

    for _ in range(8):
        before = adas_team()
        evening.does(evening.host, "codenames", "shuffle")
        assert len(adas_team()) == 2 and adas_team() != before and len(spymasters(evening)) == 2


def test_with_four_players_one_move_mends_a_missing_spymaster(evening):
    evening.play_codenames()
    team = evening.state.board.team
    me = {phone: phone.view.game.me for phone in evening.phones}
    next(p for p in me if (me[p].team, me[p].role) == (team, "spymaster")).disconnect()
    evening.until(lambda: evening.host.view.game.board.shortages)
    (shortage,) = evening.host.view.game.board.shortages
    move = {"team": team, "player": shortage.last_guesser, "borrowing": shortage.lendable[0]}

    before = evening.state
    wrong = move | {"player": shortage.lendable[0]}
    assert evening.tries(evening.host, "codenames", "replace", **wrong) is not None
    assert evening.state == before
    evening.does(evening.host, "codenames", "replace", **move)
    assert evening.host.view.game.board.shortages == ()
    evening.uncover(evening.state.board.key.index(team))


def test_a_child_who_gets_a_phone_in_mid_game_is_still_their_teams_last_guesser(room):
    arrive(room, "Ada", "Bo", "cato", "dina")
    room.does(room.host, "codenames", "start")
    ada = room.phones[0].view.game.me
    (child,) = (s for s in room.state.seats if s.phoneless and s.team != ada.team)
    room.does(room.phones[0], "party", "remove", player=ada.player)
    phone = room.screen()
    room.does(phone, "party", "ask_for_seat", player=child.player)
    (request,) = room.host.view.device.to_approve
    room.does(room.host, "party", "answer_seat", request=request.id, approve=True)
    (shortage,) = room.host.view.game.board.shortages
    assert (shortage.replacements, shortage.lendable) == ((), (child.player,))


def test_with_two_players_and_one_away_no_new_board_is_offered(room):
    arrive(room, "Ada", "Bo")
    room.does(room.host, "codenames", "start")
    assert room.host.view.game.board.can_deal_again
    room.who_may("clue").disconnect()
    room.until(lambda: room.host.view.game.board.shortages)
    assert not room.host.view.game.board.can_deal_again
