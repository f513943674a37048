"""Who may see and do what. Every action, route and secret names one of these powers.

A screen can have several roles at once. It has a power if any of its roles has it.
"""

from typing import Literal

Role = Literal[
    "host",  # It has the one host key.
    "table_key",  # It has this table's own key.
    "leader",  # It is the player who leads.
    "acting_leader",  # It is the player who leads while the leader is away.
    "player",
    "chosen_screen",  # The host or the leader has made it the table's screen.
    "shared_screen",  # It is the table screen that the room watches right now.
    "watcher",  # It has the code, and is not locked out.
    "outsider",  # It has the code, but came after the table was locked.
    "kept_out",
]
Roles = frozenset[Role]

Power = Literal[
    "see_table",
    "ask_in",
    "practise",
    "play",
    "answer",
    "keep_going",
    "take_turn",
    "run_match",
    "hand_on_lead",
    "choose_list",
    "use_key",
    "be_table_screen",
    "report_table",
    "see_wifi",
    "see_history",
    "manage",
]

_KEYS: tuple[Role, ...] = ("host", "table_key")
_CONTROLS: tuple[Role, ...] = (*_KEYS, "leader", "acting_leader")

HOLDERS: dict[Power, tuple[Role, ...]] = {
    "see_table": (*_KEYS, "player", "watcher"),
    # Join, ask for a seat, or ask to watch. The host may have to approve.
    "ask_in": (*_KEYS, "player", "watcher", "outsider"),
    "practise": (*_KEYS, "player", "watcher"),
    "play": ("player",),
    # Answer a request. `requests.may_answer` narrows this for each request.
    "answer": (*_KEYS, "player"),
    # Leave, change one's own name or seat, and keep a match going when somebody is away.
    "keep_going": (*_CONTROLS, "player"),
    # Take a turn in a word game, on a phone or for the team on the table screen.
    "take_turn": (*_KEYS, "player"),
    "run_match": _CONTROLS,
    "hand_on_lead": (*_KEYS, "leader"),
    "choose_list": _CONTROLS,
    # Force a sweep, pause from the list of tables, and play for someone with no phone.
    "use_key": _KEYS,
    "be_table_screen": (*_KEYS, "chosen_screen"),
    "report_table": ("shared_screen",),
    "see_wifi": (*_KEYS, "chosen_screen"),
    "see_history": (*_KEYS, "player", "chosen_screen"),
    # Change lists, the Wi-Fi, names, history, groups and tables. Lock, and keep out.
    "manage": ("host",),
}


def has_power(roles: Roles, power: Power) -> bool:
    return not roles.isdisjoint(HOLDERS[power])
