"""The coached match, on a table of its own."""

import pytest

from kems.server import limits
from tests.kit.virtual.driver import VirtualDriver


@pytest.fixture
def empty(tmp_path):
    evening = VirtualDriver(tmp_path, people=0)
    yield evening
    evening.world.stop_server()


def open_practice(evening, phone):
    return evening.reply_to(phone, phone.ask("party", "open_practice"))


def sit_down(evening):
    code = open_practice(evening, evening.screen()).path.removeprefix("/join/")
    learner = evening.join("Ada", code)
    evening.does(learner, "party", "add_bots", fill=True)
    settings = {"target": 3, "coached": True}
    evening.does(learner, "kems", "configure", settings=settings)
    evening.does(learner, "kems", "start")
    return learner


def next_round(evening, learner):
    evening.does(learner, "kems", "ready", sign_version=learner.view.game.own.sign_version)
    evening.until(lambda: (play := learner.view.game.match.play) and play.grip_ms)
    evening.world.run(2_000)


def gesturers(phone):
    return {event.seat for view in phone.views for event in view.events if event.gesture}


def test_a_slow_learner_meets_the_sign_the_race_the_call_and_motgames_and_wins(empty):
    learner = sit_down(empty)
    next_round(empty, learner)
    empty.world.run(60_000)
    assert empty.tries(learner, "kems", "pass") == "lesson_first"
    seven = next(each for each in learner.view.game.match.play.slots if each and each.card == "7H")
    empty.does(learner, "kems", "take", placement=seven.id, give="QH")
    assert [event.kind for event in learner.view.events] == ["take", "photo", "discard"]
    empty.does(learner, "kems", "gesture", gesture=learner.view.game.own.sign.gestures[0])
    empty.until(lambda: learner.view.game.match.result)
    assert gesturers(learner) == {0}

    for signer, call in ((2, {"call": "games"}), (1, {"call": "counter", "accused": 1})):
        next_round(empty, learner)
        learner.views = learner.views[-1:]
        empty.world.run(60_000)
        assert gesturers(learner) == {signer}
        empty.does(learner, "kems", "call", **call)
    assert (learner.view.game.stage, learner.view.game.match.scores) == ("match_over", (3, 0))


def test_no_lesson_loses_its_cards_while_the_page_is_hidden_or_reloaded(empty):
    learner = sit_down(empty)
    next_round(empty, learner)
    empty.world.run(30_000)  # By now every bot has passed.
    before = learner.view.game.match.play
    learner.disconnect()
    empty.world.run(1_000)
    empty.reconnect(learner)
    after = learner.view.game.match.play
    assert (after.slots, after.stock) == (before.slots, before.stock)


def test_a_lesson_waits_for_the_card_to_be_put_down_and_for_the_next_round(empty):
    learner = sit_down(empty)
    next_round(empty, learner)
    seven = next(each for each in learner.view.game.match.play.slots if each and each.card == "7H")
    empty.does(learner, "kems", "take", placement=seven.id)
    empty.world.run(60_000)
    empty.does(learner, "kems", "discard", placement=seven.id, card="QH")
    empty.does(learner, "kems", "gesture", gesture=learner.view.game.own.sign.gestures[0])
    empty.until(lambda: learner.view.game.match.result)
    empty.world.run(60_000)
    assert learner.view.game.stage == "round_over"

    next_round(empty, learner)
    for action in ("pause", "play_on"):  # The coach does this, and then says to press Games.
        empty.does(learner, "kems", action)
    assert empty.tries(learner, "kems", "call", call="games") is None


def test_it_leaves_no_trace_at_the_real_table_or_on_the_disk(empty):
    learner = sit_down(empty)
    tables, home = empty.world.tables, empty.host.view.party
    assert (home.players, learner.view.party.practice_for) == ((), home.code)
    assert tables.store.rows("SELECT code FROM tables UNION SELECT name FROM people") == [
        (home.code,)
    ]
    learner.disconnect()
    empty.world.run(limits.IDLE_PRACTICE_S * 1000)
    empty.until(lambda: list(tables.by_code) == [home.code])


def test_there_is_a_limit_to_them(empty):
    refusals = [
        open_practice(empty, empty.screen()).refusal for _ in range(limits.PRACTICE_TABLES + 1)
    ]
    assert [each.code for each in refusals if each] == ["too_many_tables"]
    empty.world.run(limits.ARRIVAL_S * 1000)
    assert open_practice(empty, empty.screen()).path, "A deserted one makes room."
