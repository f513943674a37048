"""Every role against every action, route and secret.

The expectations are written out here, apart from the product's own table. An action or a route
that is missing from them fails the test.
"""

import pytest

from kems.engine.games import shipped
from kems.engine.party.actions import ACTIONS
from kems.engine.party.snapshot import LEADER_AWAY_OTHERWISE_MS
from kems.server.web.app import make_app
from tests.kit.virtual.driver import VirtualDriver

HOST = {"host"}
KEYS = HOST | {"table's key"}
CONTROLS = KEYS | {"leader", "acting_leader"}
PLAYERS = {"leader", "acting_leader", "player"}
INSIDE = CONTROLS | PLAYERS | {"chosen screen", "watcher"}
EVERYONE = INSIDE | {"outsider", "kept out"}
ASKERS = EVERYONE - {"kept out"}
SHARED = {"chosen screen"}
OWN, OTHER, BOT = "their own player", 1, 7
CARD, TURN = {"slot": 0, "card": "7H"}, {"turn": 0}

PARTY = [
    ("join", {"name": ""}, ASKERS),
    ("ask_for_seat", {"player": None}, ASKERS),
    ("ask_for_seat", {"player": OTHER}, INSIDE),
    ("ask_to_show", {}, ASKERS),
    ("answer_seat", {"request": 0, "approve": True}, CONTROLS | PLAYERS),
    ("approve_all", {"requests": []}, HOST),
    ("open_practice", {}, INSIDE),
    ("choose_face", {"face": 1}, PLAYERS),
    ("strike", {}, PLAYERS),
    ("rename", {"player": OWN, "name": ""}, HOST | PLAYERS),
    ("rename", {"player": OTHER, "name": ""}, HOST),
    ("stand_in", {"player": OWN, "on": False}, CONTROLS | PLAYERS),
    ("stand_in", {"player": OTHER, "on": False}, CONTROLS),
    ("pin_bot", {"player": BOT, "on": True}, CONTROLS),
    ("add_bots", {}, CONTROLS),
    ("set_bot_level", {"level": "easy"}, CONTROLS),
    ("choose_game", {"game": "kems"}, CONTROLS),
    ("check_room", {"on": False}, CONTROLS),
    ("end_evening", {"on": False}, CONTROLS),
    ("use_list", {"name": "None"}, CONTROLS),
    ("answer_unfinished", {"go_on": True}, CONTROLS),
    ("name_leader", {"player": 99}, KEYS | {"leader"}),
    ("add_player", {"name": ""}, HOST),
    ("lock", {"locked": True}, HOST),
    ("readmit", {}, HOST),
    ("choose_address", {"ip": "party.test"}, HOST),
    ("show_wifi", {"name": ""}, HOST),
    ("play_final", {}, CONTROLS),
    ("split", {}, HOST),
    ("move", {"person": "", "table": 1}, HOST),
    ("hold_tournament", {"minutes": 20}, HOST),
    ("start_all", {}, HOST),
    ("pause_all", {}, HOST),
    ("end_all", {}, HOST),
    ("gather", {}, HOST),
    ("change_group", {"name_rule": "free"}, HOST),
    ("rename_person", {"person": "", "name": ""}, HOST),
    ("merge_people", {"person": "", "into": ""}, HOST),
    ("delete_person", {"person": ""}, HOST),
    ("delete_evening", {"evening": 0}, HOST),
    ("undo", {"deletion": 0}, HOST),
    ("new_group", {"name": ""}, HOST),
    ("switch_group", {"group": ""}, HOST),
    ("delete_group", {"group": ""}, HOST),
    ("last_evening", {}, HOST),
    ("remove", {"player": BOT}, CONTROLS),
    ("remove", {"player": OTHER, "keep_out": True}, HOST),
    ("remove", {"player": 4}, HOST),
    ("new_evening", {}, HOST),
    ("start_afresh", {}, HOST),
    ("remove", {"player": OWN}, HOST | PLAYERS),
    ("new_links", {}, HOST),
]
KEMS = [
    ("configure", {"settings": {"target": 0}}, CONTROLS),
    ("start", {}, CONTROLS),
    ("pick_partner", {"player": OTHER}, PLAYERS),
    ("swap_seats", {"first": 1, "second": 2}, CONTROLS),
    ("shuffle_pairs", {}, CONTROLS),
    ("sit", {"player": OWN, "playing": True}, CONTROLS | PLAYERS),
    ("sit", {"player": OTHER, "playing": True}, CONTROLS),
    ("change_sign", {"to": "last"}, PLAYERS),
    ("ready", {"sign_version": 99}, PLAYERS),
    ("saw_sign", {"sign_version": 99}, PLAYERS),
    ("reveal_sign", {}, PLAYERS),
    ("grip", {}, PLAYERS),
    ("take", {"placement": 0}, PLAYERS),
    ("discard", {"placement": 0, "card": "7H"}, PLAYERS),
    ("reach", {"slot": 0}, PLAYERS),
    ("put_down", CARD, PLAYERS),
    ("pass", {}, PLAYERS),
    ("call", {"call": "games"}, PLAYERS),
    ("aim", {"accused": 0}, PLAYERS),
    ("gesture", {"gesture": "wink"}, PLAYERS),
    ("guess", {"seat": None}, PLAYERS),
    ("show", {"placements": [None] * 4, "grip_ms": None}, SHARED),
    ("force_sweep", {}, KEYS),
    ("take_back", {"penalty": 0}, CONTROLS),
    ("choose_pairs", {"pairs": "same"}, CONTROLS),
    ("play_on", {}, CONTROLS | PLAYERS),
    ("pause", {}, CONTROLS),
    ("deal_now", {}, CONTROLS),
    ("deal_in", {"players": []}, CONTROLS),
    ("finish", {}, CONTROLS),
    ("stop", {}, CONTROLS),
]
CODENAMES = [
    ("configure", {"settings": {"timer_s": 0}}, CONTROLS),
    ("configure", {"settings": {"table_guesses": True}}, KEYS),
    ("shuffle", {}, CONTROLS),
    ("team", {"player": 99, "team": "red"}, CONTROLS | PLAYERS),
    ("spymaster", {"player": 99}, CONTROLS | PLAYERS),
    ("rather_guess", {"player": OWN, "on": True}, CONTROLS | PLAYERS),
    ("rather_guess", {"player": OTHER, "on": True}, CONTROLS),
    ("replace", {"team": "red", "player": 99}, CONTROLS | PLAYERS),
    ("borrow", {"team": "red", "player": 99}, CONTROLS | PLAYERS),
    ("clue", TURN | {"word": "x", "number": 1}, KEYS | PLAYERS),
    ("point", TURN | {"card": 0}, KEYS | PLAYERS),
    ("confirm", {"move": 0, "card": 0}, KEYS | PLAYERS),
    ("end_turn", TURN, KEYS | PLAYERS),
    ("object", TURN, KEYS | PLAYERS),
    ("concede", TURN, KEYS | PLAYERS),
    ("new_board", TURN, CONTROLS),
    ("play_on", {}, CONTROLS),
    ("pause", {}, CONTROLS),
    ("start", {}, CONTROLS),
    ("stop", {}, CONTROLS),
]
# Ada is on the sun side. The players whose roles are tried are on the moon side.
DUET = [
    ("configure", {"settings": {"step": 1}}, CONTROLS),
    ("side", {"player": OTHER, "side": "sun"}, KEYS),
    ("side", {"player": 99, "side": "moon"}, KEYS | PLAYERS),
    ("clue", TURN | {"word": "x", "number": 1}, PLAYERS),
    ("point", TURN | {"card": 0}, PLAYERS),
    ("confirm", {"move": 0, "card": 0}, PLAYERS),
    ("end_turn", TURN, PLAYERS),
    ("play_on", {}, CONTROLS),
    ("pause", {}, CONTROLS),
    ("start", {}, CONTROLS),
    ("stop", {}, CONTROLS),
]
ROUTES = [
    ("GET /", EVERYONE),
    ("GET /CODE", EVERYONE),
    ("GET /assets/none.js", EVERYONE),
    ("GET /licences.txt", EVERYONE),
    ("POST /pass", EVERYONE),
    ("GET /qr/CODE.svg", EVERYONE),
    ("GET /qr/CODE/wifi.svg", KEYS | SHARED),
    ("GET /history/CODE", CONTROLS | PLAYERS | SHARED),
    ("GET /history/CODE/nobody", CONTROLS | PLAYERS | SHARED),
    ("GET /host/CODE/phoneless", KEYS),
    ("GET /host/CODE/lists", KEYS),
    ("POST /host/CODE/list/use", KEYS),
    ("GET /host/CODE/list", HOST),
    ("POST /host/CODE/list", HOST),
    ("POST /host/CODE/list/delete", HOST),
    ("POST /host/CODE/words", HOST),
    ("POST /host/CODE/qr", HOST),
    ("POST /host/CODE/pass", HOST),
    ("POST /host/CODE/pass/shown", HOST),
    ("POST /host/CODE/pass/end", HOST),
    ("GET /host/CODE/groups", HOST),
    ("GET /host/CODE/results.csv", HOST),
]
SECRETS = [
    ("Ada", INSIDE),
    ("Hytta", KEYS | SHARED),
    ("Week 12", CONTROLS),
    ("wlan7", HOST),
    ("Unapproved", HOST),
    ("blueberry-pie", set()),
    ("listedword", set()),
]
every_role = pytest.mark.parametrize("role", sorted(EVERYONE))


@pytest.fixture
def room(tmp_path, role):
    """A locked table with six people and a bot, and a screen in that role."""
    evening = VirtualDriver(tmp_path, people=6)
    host, (ada, bo, cato, *_), world = evening.host, evening.phones, evening.world
    evening.does(host, "party", "add_bots")
    evening.does(host, "party", "name_leader", player=5 if role == "acting_leader" else 2)
    banned, tablet, watcher = evening.join("Gro"), evening.screen(table="flat"), evening.screen()
    evening.does(host, "party", "remove", player=8, keep_out=True)
    evening.does(tablet, "party", "ask_to_show")
    evening.answer()
    evening.does(host, "party", "lock", locked=True)
    if role == "acting_leader":
        for phone in (ada, evening.phones[4]):
            phone.disconnect()
        world.run(50)
        world.run(LEADER_AWAY_OTHERWISE_MS + 1_100)
    screens = {"host": host, "table's key": evening.screen(key=world.table.record.key)}
    screens |= {"leader": bo, "acting_leader": bo, "player": cato, "chosen screen": tablet}
    screens |= {"watcher": watcher, "outsider": evening.screen(), "kept out": banned}
    yield evening, screens[role]
    world.stop_server()


def refused_actions(room, to, rows):
    """Whatever the asker may not do must also change nothing."""
    evening, screen = room
    for name, args, _ in rows:
        own = screen.view.device.player or 6
        args = {field: own if value == OWN else value for field, value in args.items()}
        table = evening.world.table
        before = table.state, table.sitting.party, table.record.door, table.house.stored_group.group
        code = evening.tries(screen, to, name, **args)
        assert code not in ("malformed", "too_fast", "server_error"), name
        if code in ("not_allowed", "kept_out"):
            assert before == (
                table.state,
                table.sitting.party,
                table.record.door,
                table.house.stored_group.group,
            )
            yield name
        evening.world.run(50)


def test_every_action_and_every_route_has_an_entry(evening):
    tried = {"party": PARTY, "kems": KEMS, "codenames": CODENAMES, "duet": DUET}
    offered = {"party": ACTIONS, **{name: game.actions for name, game in shipped().items()}}
    assert {to: {row[0] for row in rows} for to, rows in tried.items()} == {
        to: set(actions) for to, actions in offered.items()
    }
    urls = make_app(evening.world.connections, "en", None).url_map
    asked = [route.split() for route, _ in ROUTES]
    reached = {urls.bind("").match(path, method)[0] for method, path in asked}
    assert reached == {rule.endpoint for rule in urls.iter_rules()}


@every_role
def test_the_partys_actions(room, role):
    assert list(refused_actions(room, "party", PARTY)) == [
        n for n, _, who in PARTY if role not in who
    ]


@every_role
def test_kemss_actions(room, role):
    evening, _ = room
    evening.does(evening.host, "kems", "start")
    assert list(refused_actions(room, "kems", KEMS)) == [n for n, _, who in KEMS if role not in who]


@every_role
def test_codenames_actions(room, role):
    evening, _ = room
    evening.does(evening.host, "party", "choose_game", game="codenames")
    expected = [name for name, _, who in CODENAMES if role not in who]
    assert list(refused_actions(room, "codenames", CODENAMES)) == expected


@every_role
def test_duets_actions_and_who_is_sent_any_of_its_key(room, role):
    evening, screen = room
    evening.does(evening.host, "party", "choose_game", game="duet")
    evening.does(evening.host, "duet", "side", player=4, side="sun")
    evening.does(evening.host, "duet", "side", player=3, side="moon")
    evening.does(evening.host, "duet", "start")
    evening.catch_up()
    boards = [getattr(view.game, "board", None) for view in screen.views]
    sent = {tuple(card.role for card in board.cards) for board in boards if board}
    moons = tuple(moon for _, moon in evening.state.board.key)
    assert sent - {(None,) * 25} == ({moons} if role in PLAYERS else set())
    assert list(refused_actions(room, "duet", DUET)) == [n for n, _, who in DUET if role not in who]


@every_role
def test_the_routes(room, role):
    evening, screen = room

    def is_refused(route):
        method, path = route.replace("CODE", screen.code).split()
        status = evening.request(method, path, screen).status_code
        assert status < 500, route
        return status == 403

    assert [r for r, _ in ROUTES if is_refused(r)] == [r for r, who in ROUTES if role not in who]


@every_role
def test_the_secrets_in_a_screens_views(room, role):
    evening, screen = room
    world, tables = evening.world, evening.world.tables
    screen.views[:-1] = []
    world.addresses = [world.addresses[0].__class__("party.test", "wlan7")]
    evening.does(evening.host, "party", "show_wifi", name="Hytta", password="blueberry-pie")
    evening.http("POST", "list", json={"name": "Week 12", "words": ["listedword"]})
    evening.tries(evening.screen(), "party", "join", name="Unapproved")
    world.run(4_500)
    sent = repr(screen.views)
    assert [s for s, _ in SECRETS if s in sent] == [s for s, who in SECRETS if role in who]
    others = [each.device for each in world.table.screens.values()]
    others.remove(screen.view.device.screen)
    assert not any(each in sent for each in (tables.host_key, world.table.record.key, *others))


def test_a_route_with_no_entry_is_refused_to_the_host_too(evening):
    app = make_app(evening.world.connections, "en", None)
    app.get("/host/<code>/new")(lambda code: "secret")
    asked = app.test_client().get(
        f"/host/{evening.host.code}/new", headers={"X-Host-Key": evening.host.key}
    )
    assert asked.status_code == 403
