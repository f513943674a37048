"""The lock, the code, the Wi-Fi's password and the keys, as a curious guest would try them."""

import pytest

from kems.server import limits
from kems.server.laptop.qr import qr_svg
from kems.server.net.passes import PASS_LASTS_S, UNSHOWN_LASTS_S
from tests.kit.saved import all_bytes

PASSWORD = "blueberry-pie"


def sees_the_table(screen):
    return screen.view.game is not None


def wifi_status(evening, screen):
    return evening.request("GET", f"/qr/{screen.code}/wifi.svg", screen).status_code


def test_a_lock_keeps_out_new_watchers_and_keeps_in_whoever_was_there(evening):
    television = evening.screen(table="upright", browser="a" * 32)
    evening.play_kems()
    evening.does(evening.host, "party", "lock", locked=True)
    stranger = evening.screen(table="flat")
    evening.does(evening.host, "party", "lock", locked=True)
    evening.swap(evening.phones[0])
    assert "Ada" not in repr(stranger.views) and not any(view.events for view in stranger.views)
    assert evening.tries(stranger, "party", "open_practice") == "not_allowed"
    television.disconnect()
    evening.restart()
    reloaded = evening.screen(table="upright", browser="a" * 32)
    assert all(map(sees_the_table, (reloaded, *evening.phones)))


def test_at_a_locked_table_a_flat_battery_asks_and_the_host_alone_answers(evening):
    evening.play_kems()
    evening.does(evening.host, "party", "lock", locked=True)
    dina, borrowed = evening.phones[3], evening.screen()
    dina.disconnect()
    assert evening.request("GET", f"/qr/{dina.code}.svg", borrowed).status_code == 200
    assert evening.tries(borrowed, "party", "join", name="Dina") == "needs_approval"
    evening.world.run(20_000)
    assert evening.answer(by=evening.phones[2]) == "not_allowed"
    evening.answer()
    assert borrowed.view.game.own.hand == dina.view.game.own.hand


def test_a_screen_that_the_host_lets_watch_only_watches(evening):
    evening.does(evening.host, "party", "lock", locked=True)
    television = evening.screen(table="upright")
    evening.does(television, "party", "ask_to_show")
    evening.answer()
    assert sees_the_table(television) and not television.view.device.shared


def test_a_kept_out_browser_sees_nothing_as_a_table_screen_or_at_another_table(evening):
    bo, other = evening.phones[1], evening.another_table()
    evening.does(evening.host, "party", "remove", player=2, keep_out=True)
    pages = (bo, evening.screen(table="flat", browser=bo.token))
    assert not any(map(sees_the_table, (*pages, evening.screen(code=other.code, token=bo.token))))


def test_starting_afresh_keeps_the_lock(evening):
    evening.does(evening.host, "party", "lock", locked=True)
    evening.does(evening.host, "party", "start_afresh")
    assert evening.host.view.party.players == () and not sees_the_table(evening.screen())


def test_a_watcher_is_the_eyes_up_screen_only_once_it_has_been_chosen(evening):
    laptop = evening.screen(key=evening.host.key, table="upright")
    tablet = evening.screen(table="flat")
    assert (laptop.view.device.shared, tablet.view.device.shared) == (True, False)
    evening.does(tablet, "party", "ask_to_show")
    assert evening.answer(by=evening.phones[1]) == "not_allowed"
    evening.answer(by=evening.phones[0])
    assert (laptop.view.device.shared, tablet.view.device.shared) == (False, True)
    evening.does(laptop, "party", "ask_to_show")
    assert (laptop.view.device.shared, tablet.view.device.shared) == (True, False)


def test_the_code_for_a_hidden_wpa3_network_says_so_also_after_a_restart(evening):
    wifi = {"name": "Hytta", "password": PASSWORD, "hidden": True, "wpa3_only": True}
    evening.does(evening.host, "party", "show_wifi", **wifi)
    evening.restart()
    shown = evening.request("GET", f"/qr/{evening.host.code}/wifi.svg", evening.host)
    assert shown.text == qr_svg(f"WIFI:S:Hytta;T:SAE;P:{PASSWORD};H:true;;")


@pytest.mark.parametrize("ending", ["days", "fresh", "new_evening", "new_links"])
def test_the_wifis_password_lasts_one_evening_and_reaches_no_backup(evening, tmp_path, ending):
    evening.does(evening.host, "party", "show_wifi", name="Hytta", password=PASSWORD)
    evening.restart()
    assert wifi_status(evening, evening.host) == 200
    assert PASSWORD.encode() not in all_bytes(tmp_path / "backups")
    if ending.startswith("new"):
        evening.does(evening.host, "party", ending)
    evening.world.stop_server()
    evening.world.wall_lead_s += 90 * 24 * 3600 * (ending == "days")
    evening.world.start_server(fresh=ending == "fresh")
    assert wifi_status(evening, evening.screen(key=evening.world.tables.host_key)) == 404
    evening.world.stop_server()
    assert PASSWORD.encode() not in all_bytes(tmp_path)


def test_an_address_that_guesses_must_wait_but_a_known_device_there_need_not(evening):
    ada = evening.phones[0]
    television = evening.screen(token=ada.token[:8] + "1" * 24)

    def answer(code, token=ada.token[:8] + "0" * 24, key=None):  # All from Ada's address.
        return evening.screen(code=code, token=token, key=key).bye

    assert [answer("AAAA") for _ in range(11)] == ["no_such_table"] * 10 + ["too_many_guesses"]
    assert answer(ada.code) == "too_many_guesses"
    stranger = {"query_string": {"screen": ""}}
    assert evening.request("GET", f"/qr/{ada.code}.svg", ada, **stranger).status_code == 429
    assert evening.request("GET", f"/qr/{ada.code}.svg", ada).status_code == 200
    assert answer(ada.code, ada.token) is answer(ada.code, television.token) is None
    assert answer(ada.code, ada.token[:8] + "2" * 24, evening.host.key) is None
    evening.world.run(1_000 / limits.WRONG_CODES[0])
    assert answer(ada.code.lower()) is None


def test_one_watcher_cannot_use_up_the_practice_tables(evening):
    def practises(phone):
        return evening.tries(phone, "party", "open_practice") is None

    watcher = evening.screen()
    assert all(practises(watcher) for _ in range(limits.PRACTICE_TABLES + 1))
    same_address = [evening.screen(token=f"{watcher.token[:8]}{n:024}") for n in range(12)]
    assert sum(map(practises, same_address)) == limits.PRACTICES_PER_ADDRESS - 1
    assert practises(evening.screen())


@pytest.mark.parametrize("hours", [0, 25, -9_000])
def test_no_wait_and_no_clock_makes_a_tables_key_the_host_key(evening, hours):
    evening.world.wall_lead_s -= 3_600  # The second table seems to have been opened first.
    other = evening.another_table()
    evening.restart(hours_later=hours)
    evening.reconnect(other)
    assert not other.view.device.controls.hosts
    assert evening.screen(key=other.key).view.device.controls is None
    assert evening.screen(
        code=other.code, key=evening.host.key, table="flat"
    ).view.device.controls.hosts


def test_new_links_end_the_evening_and_void_every_code_and_key_but_delete_no_result(evening):
    other, old = evening.another_table(), evening.host
    evening.finish_kems(loser=evening.phones[0])
    path = evening.reply_to(old, old.ask("party", "new_links")).path
    code, key = path.removeprefix("/table/").split("#")
    evening.world.run(20)
    assert {screen.bye for screen in (old, other, *evening.phones)} == {"closed"}
    evening.restart()
    assert old.bye == "no_such_table" and list(evening.world.tables.by_code) == [code]
    assert evening.screen(code=code, key=old.key).view.device.controls is None
    assert evening.screen(code=code, token=evening.phones[2].token).view.device.known_as == "Cato"
    past = evening.request("GET", f"/history/{code}", evening.screen(code=code, key=key)).json
    assert [row["wins"] for row in past["all_time"]] == [1, 1, 0, 0]


def make_pass(evening, powers):
    return evening.http("POST", "pass", query_string={"for": powers})["code"]


def redeem(evening, code, guest):
    answer = evening.request("POST", "/pass", guest, data=code).json
    return answer["path"] or answer["refusal"]["code"]


def test_a_pass_gives_the_key_that_the_host_chose_once(evening):
    guest = evening.screen()
    for powers, hosts in (("table", False), ("host", True)):
        code = make_pass(evening, powers)
        key = redeem(evening, code.lower(), guest).partition("#")[2]
        assert evening.screen(key=key).view.device.controls.hosts == hosts
        assert redeem(evening, code, guest) == redeem(evening, "", guest) == "no_such_pass"


def test_a_pass_runs_out_can_be_ended_and_cannot_be_guessed_at_speed(evening):
    guest, late = evening.screen(), make_pass(evening, "host")
    evening.world.wall_lead_s += PASS_LASTS_S
    assert redeem(evening, late, guest) == "no_such_pass"
    evening.http("POST", "pass/end", data=(ended := make_pass(evening, "host")))
    assert redeem(evening, ended, guest) == "no_such_pass"
    right = make_pass(evening, "host")
    for _ in range(10):
        redeem(evening, "BBBBBBBB", guest)
    assert redeem(evening, right, guest) == "too_many_guesses"


def test_a_pass_that_no_page_shows_any_longer_stops_working(evening):
    code = make_pass(evening, "host")
    for _ in range(3):
        evening.world.run(5_000)
        assert evening.http("POST", "pass/shown", data=code)["refusal"] is None
    evening.world.run(UNSHOWN_LASTS_S * 1000)
    assert redeem(evening, code, evening.screen()) == "no_such_pass"


def test_a_leader_cannot_make_their_own_second_tab_the_tables_screen(evening):
    ada = evening.phones[0]
    evening.does(evening.screen(table="flat", browser=ada.token), "party", "ask_to_show")
    assert evening.answer(by=ada) == "not_allowed"


def test_a_page_that_was_open_at_the_lock_watches_on_but_must_ask_to_join(evening):
    lurker, bo = evening.screen(), evening.phones[1]
    evening.does(evening.host, "party", "lock", locked=True)
    assert evening.tries(lurker, "party", "join", name="Eli") == "needs_approval"
    assert sees_the_table(lurker)
    evening.leave(bo)
    evening.does(bo, "party", "join", name="Bo")


def test_the_host_is_told_of_a_request_at_another_table(evening):
    other = evening.screen(code=evening.another_table().code, table="flat")
    evening.does(other, "party", "ask_to_show")
    evening.until(lambda: evening.host.view.device.controls.waiting_at == (other.code,))
    other.disconnect()
    evening.until(lambda: evening.host.view.device.controls.waiting_at == ())
