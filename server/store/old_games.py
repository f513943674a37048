"""Upgrades of the games' saved states. They change the JSON in place."""

from typing import Any, NamedTuple

import msgspec

Json = dict[str, Any]


def words_from_format_1(states: Json) -> dict[str, bytes]:
    """Takes Codenames' words out of its state, and moves its pause from the board to the state."""
    state = states.get("codenames", {})
    if board := state.get("board"):
        paused, left_ms = board.pop("paused", False), board.pop("frozen_ms", None)
        if paused:
            state["pause"], board["deadline_ms"] = {"reason": "host", "since_ms": 0.0}, left_ms
    names = ("own_words", "used_words")
    return {f"codenames.{name}": msgspec.json.encode(state.pop(name, [])) for name in names}


class Match(NamedTuple):
    number: int
    is_over: bool
    players: list[int]


def match_on_screen(game: str, states: Json) -> Match | None:
    """Call after `to_format_3`."""
    state = states[game]
    if game == "kems" and state["round"]["number"]:
        match = state["match"]
        return Match(match["number"], state["stage"] == "match_over", match["players"])
    if game == "codenames" and (board := state["board"]):
        players = [player for player, _ in board["played_for"]]
        return Match(state["boards_dealt"], board["outcome"] is not None, players)
    return None


def clear_ending(game: str, states: Json) -> None:
    state = states[game]
    if game == "kems":
        state |= {"stage": "lobby", "match": {"number": state["match"]["number"]}}
        state |= {"round": {}, "layout": {}}
    else:
        state |= {"board": None, "tally": {}}


def to_format_3(states: Json) -> None:
    if kems := states.get("kems"):
        _kems(kems)
    if board := states.get("codenames", {}).get("board"):
        _board(board, states["codenames"]["seats"])


def _kems(state: Json) -> None:
    settings, match = state["settings"], state["match"]
    if settings.get("sweep_when_quiet") is None:
        settings["sweep_when_quiet"] = settings["sweep_after_s"] is not None
    state["layout"].pop("countdown_ms", None)
    if state["stage"] == "match_over" and "finishers" not in match:
        match["finishers"] = [member["id"] for member in state["members"] if not member["bot"]]
    quickest = (award for award in match.get("awards", ()) if award["name"] == "quickest")
    match["quickest_ms"] = [[award["player"], award["ms"]] for award in quickest]


def _board(board: Json, seats: list[Json]) -> None:
    never_came, outcome = board.pop("never_came", ()), board["outcome"]
    if outcome is None:
        board["played_for"] = [
            [s["player"], s["team"]] for s in seats if s["player"] not in never_came
        ]
        return
    # The seats are already those of the next game.
    if outcome.get("losers") is None:
        outcome["losers"] = [s["player"] for s in seats if s["player"] not in outcome["winners"]]
    losing = "blue" if outcome["winner"] == "red" else "red"
    board["played_for"] = [[player, outcome["winner"]] for player in outcome["winners"]]
    board["played_for"] += [[player, losing] for player in outcome["losers"]]
