"""The command line, and its help."""

import argparse
import re
from importlib.metadata import version
from pathlib import Path
from typing import get_args

from platformdirs import user_data_path

from kems.engine.game import Language
from kems.server.cli import results, words
from kems.server.cli.language import sentences, system_language

DEFAULT_PORT = 5367  # K-E-M-S on a keypad


def terminal_language() -> Language:
    """--lang is read before the other flags, since their help is in that language."""
    parser = argparse.ArgumentParser(prog="kems", add_help=False, allow_abbrev=False)
    parser.add_argument("--lang", choices=get_args(Language))
    return parser.parse_known_args()[0].lang or system_language()


def read_arguments(language: Language) -> argparse.Namespace:
    text = sentences(language, "help")

    def port(given: str) -> int:
        if not (given.isdecimal() and int(given) < 2**16):
            raise argparse.ArgumentTypeError(text["bad_port"].format(given=repr(given)))
        return int(given)

    def address(given: str) -> str:
        if not re.fullmatch(r"[\w.-]{1,253}|[0-9a-fA-F.]*(:[0-9a-fA-F.]*){2,7}", given):
            raise argparse.ArgumentTypeError(text["bad_address"].format(given=repr(given)))
        return given

    everywhere = argparse.ArgumentParser(add_help=False)
    everywhere.add_argument("-h", "--help", action="help", help=text["help"])
    everywhere.add_argument("--lang", choices=get_args(Language), help=text["lang"])

    parser = argparse.ArgumentParser(
        "kems", description=text["about"], parents=[everywhere], allow_abbrev=False, add_help=False
    )
    add = parser.add_argument
    add("--host", default="0.0.0.0", help=text["host"])
    add("--port", type=port, help=text["port"].format(port=DEFAULT_PORT))
    add("--address", type=address, help=text["address"])
    add(
        "--data",
        type=Path,
        metavar="DIR",
        default=user_data_path("kems", appauthor=False),
        help=text["data"].format(folder="%(default)s"),
    )
    add("--fresh", action="store_true", help=text["fresh"])
    add("--no-open", action="store_true", help=text["no_open"])
    add("--version", action="version", version=f"kems {version('kems')}", help=text["version"])
    commands = parser.add_subparsers(dest="command", title=text["commands"])
    for name, module in (("words", words), ("results", results)):
        command = commands.add_parser(name, help=text[name], parents=[everywhere], add_help=False)
        module.add_arguments(command, text)
    return parser.parse_args()
