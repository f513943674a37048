"""A group over several days: evenings end and begin, and no clock deletes anything."""

import pytest

from kems.server.tables.evening import EVENING_ENDS_AFTER_S

MONDAY = {"Ada": (1, 0), "Bo": (1, 0), "Cato": (1, 1), "Dina": (1, 1)}
NAMES = list(MONDAY)


@pytest.fixture
def monday(evening):
    evening.finish_kems(loser=evening.phones[0])
    return evening


def past(evening, **query):
    return evening.request(
        "GET", f"/history/{evening.host.code}", evening.host, query_string=query
    ).json


def wins(rows):
    return {row["name"]: row["wins"] for row in rows}


def come_again(evening):
    for phone in evening.phones:
        evening.does(phone, "party", "join", name=phone.view.device.known_as)


def test_a_first_party_has_nothing_to_remember(evening):
    view = evening.host.view
    assert not (
        view.party.has_history or view.party.group or view.device.controls.has_groups_to_manage
    )


def test_on_thursday_the_links_work_each_phone_is_known_and_monday_is_remembered(monday):
    monday.restart(hours_later=72)
    party = monday.host.view.party
    assert (party.players, party.standings, party.tempo, party.has_history) == (
        (),
        (),
        "lobby",
        True,
    )
    assert [phone.view.device.known_as for phone in monday.phones] == NAMES
    come_again(monday)
    monday.finish_kems(loser=monday.phones[0])
    assert monday.standings() == MONDAY
    both = past(monday)
    assert wins(both["week"]) == wins(both["all_time"]) == {"Ada": 0, "Bo": 0, "Cato": 2, "Dina": 2}
    assert [wins(each["podium"]) for each in both["evenings"]] == [{"Cato": 1, "Dina": 1}] * 2

    monday.restart(hours_later=5 * 24)
    assert (wins(past(monday)["week"])["Cato"], wins(past(monday)["all_time"])["Cato"]) == (1, 2)


def test_a_start_within_eight_hours_goes_on_as_it_was(monday):
    monday.restart(hours_later=7.9)
    assert monday.standings() == MONDAY and monday.host.view.party.tempo == "over"


@pytest.mark.parametrize("years", [-5, 5])
def test_one_start_with_the_year_wrong_changes_nothing(monday, years):
    monday.play_kems()
    hands = [phone.view.game.own.hand for phone in monday.phones]
    monday.restart(hours_later=years * 8_760)
    monday.restart(hours_later=-years * 8_760)
    assert monday.standings() == MONDAY
    assert [phone.view.game.own.hand for phone in monday.phones] == hands


def test_a_clock_that_is_set_in_mid_match_ends_no_evening(monday):
    monday.play_kems()
    monday.world.run(3_000)
    monday.world.wall_lead_s += 30 * 24 * 3600
    monday.world.run(20_000)
    assert monday.standings() == MONDAY and monday.phones[0].view.game.own


def test_a_server_that_runs_all_week_begins_a_new_evening_too(monday):
    for phone in monday.phones:
        phone.disconnect()
    monday.world.run(10_000)
    monday.world.wall_lead_s += EVENING_ENDS_AFTER_S
    monday.world.run(4_000)
    assert monday.standings() == {} and wins(past(monday)["all_time"])["Cato"] == 1


def test_a_laptop_that_wakes_days_later_with_its_own_page_seated_begins_a_new_evening(monday):
    monday.world.run(3_000)
    for phone in monday.phones[1:]:
        phone.disconnect(cleanly=False)
    monday.world.wall_lead_s += 72 * 3600
    monday.world.run(13_000)
    assert monday.standings() == {}


def test_so_does_a_laptop_whose_own_page_is_the_only_player_left(monday):
    for phone in monday.phones[1:]:
        monday.does(phone, "party", "remove", player=phone.view.device.player)
    monday.world.run(13_000)
    monday.world.wall_lead_s += 72 * 3600
    monday.world.run(13_000)
    assert monday.standings() == {}


def test_a_class_that_is_switched_to_a_week_later_has_a_new_evening(monday):
    first = monday.http("GET", "groups")["group"]
    monday.does(monday.host, "party", "new_group", name="7B")
    monday.restart(hours_later=7 * 24)
    monday.does(monday.host, "party", "switch_group", group=first)
    assert monday.standings() == {} and monday.phones[0].view.device.known_as == "Ada"


def test_an_unfinished_match_waits_through_idle_starts_and_goes_on_with_a_newcomer(monday):
    monday.play_kems()
    monday.does(monday.phones[0], "kems", "call", call="double")
    hands = [phone.view.game.own.hand for phone in monday.phones]
    monday.restart(hours_later=24)
    monday.does(monday.phones[1], "party", "join", name="Bo")
    monday.restart(hours_later=48)
    monday.does(monday.phones[3], "party", "join", name="Dina")
    monday.join("Eli")
    assert monday.phones[3].view.device.controls.unfinished == "kems"
    monday.does(monday.phones[3], "party", "answer_unfinished", go_on=True)
    assert [phone.view.game.own.hand for phone in monday.phones] == hands
    assert monday.tries(monday.host, "party", "answer_unfinished", go_on=True) == "not_now"
    monday.does(monday.host, "kems", "finish")
    assert monday.standings() == MONDAY | {"Eli": (0, 0)}
    assert wins(past(monday)["all_time"])["Cato"] == 2


@pytest.mark.parametrize("answered", [True, False])
def test_it_is_offered_only_until_it_is_dropped_or_another_match_begins(monday, answered):
    monday.play_kems()
    monday.restart(hours_later=72)
    come_again(monday)
    if answered:
        monday.does(monday.host, "party", "answer_unfinished", go_on=False)
    else:
        monday.finish_kems()
    monday.restart(hours_later=72)
    assert monday.host.view.device.controls.unfinished is None


@pytest.mark.parametrize("has_played_since", [True, False])
def test_the_host_can_go_on_with_the_last_evening(monday, has_played_since):
    monday.restart(hours_later=12)
    if has_played_since:
        come_again(monday)
        monday.finish_kems(loser=monday.phones[0])
    monday.does(monday.host, "party", "last_evening")
    monday.restart()
    assert monday.standings()["Cato"] == ((2, 2) if has_played_since else (1, 1))
    assert len(monday.host.view.party.players) == 4 and len(past(monday)["evenings"]) == 1


def test_settings_and_the_list_in_use_outlast_evenings_and_new_links(monday):
    monday.does(monday.host, "kems", "configure", settings={"target": 3})
    monday.http("POST", "list", json={"name": "Ours", "words": ["sun"], "use": "filled"})
    monday.restart(hours_later=72)
    monday.world.stop_server()
    monday.world.start_server(fresh=True)
    states = monday.world.table.sitting.states
    assert (states["kems"].settings.target, states["codenames"].own_words) == (3, ("sun",))


def test_evenings_come_ten_at_a_time(evening):
    for _ in range(12):
        evening.finish_kems()
        evening.does(evening.host, "party", "new_evening")
        evening.world.run(200)
    first = past(evening)
    rest = past(evening, before=first["evenings"][-1]["number"])
    assert [(len(p["evenings"]), p["has_more"]) for p in (first, rest)] == [(10, True), (2, False)]


def test_a_persons_page_has_their_wins_best_partner_and_quickest_grab(monday):
    cato = monday.phones[2]
    monday.play_kems()
    monday.swap(cato)
    monday.does(monday.phones[0], "kems", "call", call="double")
    monday.does(monday.host, "kems", "finish")
    grab_ms = cato.view.game.match.ending.awards[0].ms
    page = monday.request(
        "GET", f"/history/{cato.code}/{cato.view.party.players[2].person}", cato
    ).json
    assert (page["totals"]["wins"], page["best_partner"]["name"]) == (2, "Dina")
    assert (page["wins_together"], page["quickest_ms"]) == (2, grab_ms)
