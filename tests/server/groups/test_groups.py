"""Two classes kept apart, and what the host can delete, merge and undo."""

import pytest

from tests.kit.saved import all_bytes

PUPIL = "Zacharias"


@pytest.fixture
def played(evening):
    """Zacharias and Dina have won one match."""
    evening.does(evening.phones[2], "party", "rename", player=3, name=PUPIL)
    evening.finish_kems(loser=evening.phones[0])
    return evening


def known(evening):
    return evening.http("GET", "groups")


def person(evening, name):
    return next(each["person"] for each in known(evening)["people"] if each["name"] == name)


def all_time(evening):
    rows = evening.request("GET", f"/history/{evening.host.code}", evening.host).json["all_time"]
    return {row["name"]: (row["played"], row["wins"]) for row in rows}


def undo(evening):
    evening.does(evening.host, "party", "undo", deletion=known(evening)["deletions"][0]["id"])


def test_each_class_has_its_own_people_results_and_match_on_the_same_links(played):
    ada, first = played.phones[0], known(played)["group"]
    played.does(played.host, "party", "change_group", name="7A")
    played.play_kems()
    hand = ada.view.game.own.hand
    assert played.tries(played.host, "party", "new_group", name="7a ") == "group_name_taken"
    played.does(played.host, "party", "new_group", name="7B")
    assert (all_time(played), ada.view.device.known_as, ada.view.party.players) == ({}, None, ())
    played.join(PUPIL)
    played.world.run(60_000)
    played.restart()
    assert (played.host.view.party.group, played.standings()) == ("7B", {PUPIL: (0, 0)})

    played.does(played.host, "party", "switch_group", group=first)
    assert played.standings()[PUPIL] == (1, 1) and ada.view.game.own.hand == hand


@pytest.mark.parametrize("what", ["person", "group"])
def test_what_is_deleted_for_good_is_in_no_file_of_the_folder(played, tmp_path, what):
    played.play_kems()
    played.restart(hours_later=24)
    (tmp_path / "damaged-2026-01-01-1.sqlite3").write_bytes(all_bytes(tmp_path))
    (tmp_path / "damaged-2026-01-01-2.sqlite3").write_bytes(f"{PUPIL}sen is somebody else".encode())
    assert PUPIL.encode() in all_bytes(tmp_path / "backups")
    target = person(played, PUPIL) if what == "person" else known(played)["group"]
    played.does(played.host, "party", f"delete_{what}", **{what: target})
    assert PUPIL not in all_time(played) and played.phones[2].view.device.known_as is None
    played.restart()
    (someone_elses,) = tmp_path.glob("damaged-*")
    someone_elses.unlink()
    assert PUPIL.encode() not in all_bytes(tmp_path) and known(played)["deletions"] == []


def test_a_pupil_who_is_deleted_in_mid_match_leaves_an_empty_seat_and_no_name(played):
    played.play_kems()
    played.does(played.host, "party", "delete_person", person=person(played, PUPIL))
    assert played.host.view.game.match.pause == "vacant"
    played.does(played.host, "kems", "finish")
    assert PUPIL not in repr(played.host.view) and all_time(played)["Dina"] == (2, 1)


@pytest.mark.parametrize("what", ["person", "group", "evening"])
def test_a_deletion_can_be_undone_until_the_server_stops(played, what):
    before, group = all_time(played), known(played)["group"]
    target = {"person": person(played, PUPIL), "group": group, "evening": 1}[what]
    played.does(played.host, "party", f"delete_{what}", **{what: target})
    assert PUPIL not in all_time(played) and played.host.view.device.controls.has_groups_to_manage
    undo(played)
    played.does(played.host, "party", "switch_group", group=group)
    played.restart()
    assert all_time(played) == before


def test_a_deleted_list_comes_back_beside_one_that_has_taken_its_name(evening):
    evening.http("POST", "list", json={"name": "Week", "words": ["sun"]})
    evening.http("POST", "list/delete", query_string={"name": "Week"})
    evening.http("POST", "list", json={"name": "Week", "words": ["sea", "sky"]})
    undo(evening)
    assert evening.http("GET", "lists") == [
        {"name": "Week", "count": 2},
        {"name": "Week 2", "count": 1},
    ]


def test_two_people_are_merged_with_a_shared_match_counted_once_and_parted_again(played):
    played.play_kems()
    played.does(played.phones[0], "kems", "call", call="double")
    played.phones[2].disconnect()
    played.world.run(11_000)
    zach = played.phones[2] = played.join("Zach")
    played.does(zach, "kems", "sit", player=5, playing=True, instead_of=3)
    played.does(played.host, "kems", "finish")
    apart, into = all_time(played), person(played, PUPIL)
    both_here = {"person": person(played, "Ada"), "into": person(played, "Bo")}
    assert played.tries(played.host, "party", "merge_people", **both_here) == "both_at_a_table"

    played.does(played.host, "party", "merge_people", person=person(played, "Zach"), into=into)
    assert played.standings()[PUPIL] == (2, 2) and "Zach" not in played.standings()
    assert zach.view.party.players[-1].name == PUPIL
    undo(played)
    assert all_time(played) == apart and zach.view.party.players[-1].name == "Zach"


def test_a_merge_is_undone_after_what_came_later_and_before_what_came_earlier(played):
    played.leave(played.phones[2])
    played.does(played.host, "party", "new_evening")
    played.phones[2] = played.join("Zach")
    played.finish_kems(loser=played.phones[0])
    before, zach = all_time(played), person(played, "Zach")
    played.does(played.host, "party", "delete_evening", evening=1)
    played.does(played.host, "party", "merge_people", person=person(played, PUPIL), into=zach)
    played.does(played.host, "party", "delete_person", person=zach)
    assert played.tries(played.host, "party", "undo", deletion=1) == "not_now"
    for kind in ("person", "merge", "evening"):
        assert [each["kind"] for each in known(played)["deletions"]] == [kind]
        undo(played)
    assert all_time(played) == before


def test_a_person_whose_name_has_been_taken_since_comes_back_with_a_number(played):
    played.does(played.host, "party", "delete_person", person=person(played, PUPIL))
    played.join(PUPIL)
    undo(played)
    assert (played.standings()[PUPIL], played.standings()[f"{PUPIL} 2"]) == ((0, 0), (1, 1))


def test_new_links_lose_no_match_that_another_group_left_at_a_crowds_table(evening):
    first = known(evening)["group"]
    for action in ("split", "start_all"):
        evening.does(evening.host, "party", action)
    second = evening.tablet_at(1)
    evening.does(evening.host, "party", "new_group", name="7B")
    assert list(evening.tables()) == [None]
    evening.does(evening.host, "party", "new_links")
    tables = evening.world.tables
    evening.does(evening.screen(key=tables.host_key), "party", "switch_group", group=first)
    assert [table.sitting.in_match for table in tables.real()] == [False, True]
    assert second.code not in tables.by_code
