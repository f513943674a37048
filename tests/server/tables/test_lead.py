"""Who leads: the first to come, until that is handed on or they have long been away."""

from kems.engine.party.snapshot import LEADER_AWAY_IN_A_MATCH_MS, LEADER_AWAY_OTHERWISE_MS


def leaders(evening, *more):
    evening.world.run(1_100)
    return [phone for phone in (*evening.phones, *more) if phone.view.device.controls]


def test_a_newcomer_never_leads_because_the_others_phones_are_in_their_pockets(evening):
    for phone in evening.phones:
        phone.visible = False
    evening.world.run(500)
    eli = evening.join("Eli")
    evening.world.run(LEADER_AWAY_OTHERWISE_MS + 5_000)
    assert eli.view.device.controls is None
    for action, args in (("name_leader", {"player": 5}), ("new_evening", {}), ("end_evening", {})):
        assert evening.tries(eli, "party", action, **args) == "not_allowed"


def test_outside_a_match_another_leads_after_two_minutes_and_cannot_keep_it(evening):
    ada, bo, *_ = evening.phones
    ada.visible = False
    evening.world.run(LEADER_AWAY_OTHERWISE_MS - 2_000)
    assert leaders(evening) == [ada]
    evening.world.run(2_000)
    assert leaders(evening) == [bo]
    assert evening.tries(bo, "party", "name_leader", player=2) == "not_allowed"
    ada.visible = True
    assert leaders(evening) == [ada]


def test_in_a_match_another_leads_after_thirty_seconds(evening):
    ada, bo, *_ = evening.phones
    evening.play_kems()
    ada.visible = False
    evening.world.run(LEADER_AWAY_IN_A_MATCH_MS - 2_000)
    assert leaders(evening) == [ada]
    evening.world.run(2_000)
    assert leaders(evening) == [bo]


def test_the_lead_is_handed_on_outlives_a_restart_and_passes_when_the_leader_leaves(evening):
    ada, bo, cato, _ = evening.phones
    evening.does(ada, "party", "name_leader", player=3)
    evening.restart()
    assert leaders(evening) == [cato]
    ada.visible = False
    evening.leave(cato)
    evening.does(cato, "party", "join", name="Cato")
    assert leaders(evening) == [bo]


def test_the_host_can_keep_the_lead_on_every_evening(evening):
    evening.does(evening.host, "party", "change_group", host_leads=True)
    assert leaders(evening) == [] and evening.host.view.party.leader is None
    evening.restart(hours_later=72)
    evening.does(evening.phones[0], "party", "join", name="Ada")
    assert evening.tries(evening.phones[0], "party", "add_bots") == "not_allowed"
