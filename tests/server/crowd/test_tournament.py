"""A tournament from one choice to one winning pair, and a final at one table."""

from collections import Counter

import pytest

from kems.engine.crowd import tournament
from kems.engine.game.pauses import AWAY_PAUSE_MS
from kems.server.crowd.rounds import SAVE_EVERY_MS
from kems.server.crowd.seats import GONE_AFTER_MS
from tests.server.crowd.crowds import agree_signs, call_wrongly, name_of, order, person_of, sizes


def held(evening):
    return evening.host.view.party.crowd.tournament


def begin(evening, people, minutes=15, **more):
    evening.fill_up_to(people)
    order(evening, "hold_tournament", minutes=minutes, **more)


def deal(evening):
    tables = {number: phones for number, phones in evening.tables().items() if number}
    agree_signs(evening, [phone for phones in tables.values() for phone in phones])
    evening.until(lambda: held(evening).stage == "playing")
    return tables


def partner_of(phone):
    seats, own = phone.view.game.match.seats, phone.view.game.own.seat
    partner = seats[(own + len(seats) // 2) % len(seats)].player
    return next(each.name for each in phone.view.party.players if each.id == partner)


def seconds_left(evening):
    host = evening.host
    return (host.world_ms(held(evening).ends_ms) - evening.timers.now_ms) / 1000


class Count:
    """The results as the phones were shown them, counted apart from the server."""

    def __init__(self):
        self.wins, self.difference = Counter(), Counter()

    def add(self, phones):
        for phone in phones:
            scores = list(phone.view.game.match.scores)
            lead = scores.pop(phone.view.game.own.seat % len(scores)) - max(scores)
            is_level = set(scores) == {max(scores) + lead}
            self.wins[name_of(phone)] += lead >= 0 and not is_level
            self.difference[name_of(phone)] += lead


def play_a_round(evening, count):
    """One pair at each table loses a point, and the host ends the round early."""
    tables = deal(evening)
    for phones in tables.values():
        call_wrongly(evening, evening.world.rng.choice(phones))
    order(evening, "end_all")
    evening.until(lambda: held(evening).stage == "break")
    for phones in tables.values():
        count.add(phones)


@pytest.mark.parametrize("people", [4, 5, 6, 7, 13, 28])
def test_rounds_with_new_partners_lead_to_a_final_and_one_winning_pair(evening, people):
    begin(evening, people)
    count, partners = Count(), []
    for number in (1, 2):
        assert (held(evening).round, None in sizes(evening)) == (number, False)
        partners += [(name_of(phone), partner_of(phone)) for phone in evening.phones]
        play_a_round(evening, count)
        order(evening, "start_all")
    assert len(set(partners)) == len(partners)

    finalists = deal(evening)[1]
    merit = {name: (count.wins[name], count.difference[name]) for name in count.wins}
    best = sorted(merit.values(), reverse=True)[:4]
    assert sorted((merit[name_of(each)] for each in finalists), reverse=True) == best
    call_wrongly(evening, finalists[0])
    order(evening, "end_all")
    count.add(finalists)
    losers = {name_of(finalists[0]), partner_of(finalists[0])}
    winners = set(map(name_of, finalists)) - losers
    evening.until(lambda: evening.host.view.party.podium)

    assert sizes(evening) == {None: people}
    rows = evening.phones[-1].view.party.standings
    assert [{row.name for row in rows if row.rank == n} for n in (1, 2)] == [winners, losers]
    counted = {name: (count.wins[name], count.difference[name]) for name in merit}
    assert {row.name: (row.wins, row.difference) for row in rows} == counted
    past = evening.request("GET", f"/history/{evening.host.code}", evening.host).json
    assert {row["name"] for row in past["evenings"][0]["podium"] if row["rank"] == 1} == winners


def test_it_runs_to_its_podium_by_itself_and_the_big_screen_shows_the_final(evening):
    big_screen = evening.screen(key=evening.host.key, table="upright")
    begin(evening, 5, minutes=10)
    evening.until(lambda: held(evening).in_final, 12 * tournament.MINUTE_MS)
    finalists = deal(evening)[1]
    evening.catch_up()
    assert big_screen.view.game.match.kind == "final" and big_screen.view.game.own is None
    assert sizes(evening) == {1: 4, None: 1}
    assert evening.tries(finalists[0], "kems", "finish") == "not_allowed"
    evening.does(big_screen, "kems", "finish")
    evening.until(lambda: big_screen.view.party.podium)
    order(evening, "end_evening", on=False)
    evening.does(evening.phones[0], "kems", "start")


def test_tables_deal_together_and_the_deal_in_hand_is_played_out_when_time_is_up(evening):
    evening.does(evening.host, "kems", "configure", settings={"sweep_when_quiet": False})
    begin(evening, 8, minutes=10)
    first, second = map(evening.tables().get, (1, 2))
    agree_signs(evening, first)
    evening.wait(5_000)
    assert first[0].view.game.stage == "signs"
    deal(evening)
    assert seconds_left(evening) == pytest.approx(60, abs=1)
    evening.wait(61_000)
    assert (held(evening).stage, first[0].view.game.stage) == ("last_deal", "play")

    tablet = evening.tablet_at(1)
    while first[0].view.game.stage == "play":
        evening.tries(tablet, "kems", "force_sweep")
        evening.wait(3_000)
    assert (first[0].view.game.stage, second[0].view.game.stage) == ("match_over", "play")
    assert evening.tries(tablet, "kems", "start") == "not_now"
    evening.until(lambda: held(evening).stage == "break", tournament.LAST_DEAL_MS)


def test_a_latecomer_waits_a_round_and_bots_play_for_those_who_go(evening):
    begin(evening, 8, minutes=30)
    play_a_round(evening, Count())
    order(evening, "start_all")
    leaver, sleeper, stayer, _ = deal(evening)[1]
    name = name_of(leaver)
    evening.fill_up_to(10)
    evening.leave(leaver)
    sleeper.disconnect()
    evening.wait(AWAY_PAUSE_MS + 2_000)
    assert sizes(evening) == {None: 3, 1: 2, 2: 4}
    assert stayer.view.game.match.pause is None
    assert sum(each.bot or each.stand_in for each in stayer.view.party.players) == 2

    order(evening, "end_all")
    evening.until(lambda: held(evening).stage == "break")
    order(evening, "start_all")
    evening.reconnect(sleeper)
    assert all(phone.view.game.own for phone in evening.phones if phone is not leaver)
    assert evening.standings()[name][0] == 2, "Both of the leaver's matches are kept."


def test_before_the_deal_latecomers_are_seated_and_the_host_can_swap_two(evening):
    begin(evening, 7)
    evening.fill_up_to(12)
    assert sizes(evening) == {1: 4, 2: 4, 3: 4}
    one, other = (evening.tables()[number][0] for number in (1, 2))
    order(evening, "move", person=person_of(one), table=2)
    order(evening, "move", person=person_of(other), table=1)
    tables = deal(evening)
    assert one in tables[2] and other in tables[1]
    assert all(phone.view.game.own and len(phone.view.party.players) == 4 for phone in tables[1])
    assert all(phone.view.game.own for phone in evening.phones)
    refusal = evening.tries(evening.host, "party", "move", person=person_of(one), table=1)
    assert refusal == "only_before_a_round"


def test_nobody_is_left_out_for_a_phone_that_was_locked_during_a_pause(evening):
    begin(evening, 8, minutes=30)
    play_a_round(evening, Count())
    order(evening, "pause_all")
    for phone in evening.phones[2:]:
        phone.disconnect()
    evening.phones[0].disconnect()
    evening.wait(GONE_AFTER_MS + 1_000)
    evening.reconnect(*evening.phones[2:])
    order(evening, "pause_all", on=False)
    order(evening, "start_all")
    assert [len(table.sides) for table in evening.host.view.party.tables] == [2, 2]
    assert not any(
        p.bot for t in evening.host.view.party.tables for s in t.sides for p in s.players
    )


def test_a_crowds_final_keeps_the_evenings_results_and_has_winners_even_if_it_is_level(evening):
    evening.fill_up_to(12)
    for action in ("split", "start_all"):
        order(evening, action)
    agree_signs(evening, evening.phones)
    call_wrongly(evening, evening.phones[0])
    for action in ("end_all", "play_final"):
        order(evening, action)
    finalists = deal(evening)[1]
    pairs = [{name_of(phone), partner_of(phone)} for phone in finalists]
    order(evening, "end_all")
    evening.until(lambda: evening.host.view.party.podium)
    rows = evening.host.view.party.standings
    assert {row.name for row in rows if row.rank == 1} in pairs
    assert sorted(row.played for row in rows) == [1] * 8 + [2] * 4


def test_a_kill_in_mid_round_and_a_pause_cost_the_round_none_of_its_time(evening):
    begin(evening, 9, minutes=30)
    tables = deal(evening)
    call_wrongly(evening, tables[1][0])
    evening.wait(30_000)
    left_s, scores = seconds_left(evening), tables[1][0].view.game.match.scores

    evening.world.stop_server()
    evening.wait(600_000)
    evening.world.start_server()
    evening.wait(20_000)
    evening.reconnect(evening.host, *evening.phones)
    order(evening, "pause_all")
    evening.wait(30_000)
    order(evening, "pause_all", on=False)
    evening.wait(1_000)

    assert evening.tables() == tables and tables[1][0].view.game.match.scores == scores
    assert left_s - 2 < seconds_left(evening) < left_s + SAVE_EVERY_MS / 1000 + 1
    assert not any(phone.view.game.match.pause for phone in evening.phones)


def test_fixed_pairs_are_those_of_the_lobby_and_the_best_two_play_the_final(evening):
    evening.does(evening.phones[0], "kems", "pick_partner", player=3)
    begin(evening, 12, minutes=45, fixed_pairs=True)
    pairs = {name_of(phone): partner_of(phone) for phone in evening.phones}
    assert pairs["Ada"] == "Cato"
    count = Count()
    play_a_round(evening, count)
    order(evening, "play_final")
    order(evening, "start_all")
    finalists = evening.tables()[1]
    assert held(evening).in_final and all(count.wins[name_of(each)] for each in finalists)
    assert all(pairs[name_of(each)] == partner_of(each) for each in finalists)


def test_a_final_at_one_table_seats_the_best_four_and_gives_the_night_one_winning_pair(evening):
    evening.fill_up_to(6)
    ada, _, cato, *_ = evening.phones
    evening.finish_kems(loser=ada)
    assert sum(row.rank == 1 for row in evening.host.view.party.standings) == 4
    evening.does(ada, "party", "play_final")
    evening.catch_up()
    finalists = [phone for phone in evening.phones if phone.view.game.own]
    assert finalists == evening.phones[2:] and cato.view.game.match.target == 3

    agree_signs(evening, finalists)
    call_wrongly(evening, cato)
    evening.does(ada, "kems", "finish")
    evening.catch_up()
    ranks = {row.name: row.rank for row in ada.view.party.standings}
    assert sorted(ranks.values())[:5] == [1, 1, 2, 2, 3] and ranks["Cato"] == 2
