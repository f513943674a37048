"""A language is one folder, and the build tells a translator what is wrong with it."""

import shutil
import subprocess

import pytest

from kems.engine.languages import VOCABULARIES
from kems.engine.party.names import fault_in
from kems.engine.wordgames.clues import fault
from kems.server.cli.language import language_of, sentences
from scripts.workspace import CLIENT, LANGUAGES, search_path
from tests.kit.languages import LONGEST_LANGUAGE, SCREEN_FILES, sentences_of


@pytest.fixture
def dutch(tmp_path):
    """A new folder, begun as a copy of the English one, in a copy of the checkout."""
    client, languages = tmp_path / "client", tmp_path / "engine" / "languages"
    shutil.copytree(CLIENT, client, ignore=shutil.ignore_patterns("node_modules", "generated"))
    (client / "node_modules").symlink_to(CLIENT / "node_modules", target_is_directory=True)
    for code in ("en", "nl"):
        shutil.copytree(LANGUAGES / "en", languages / code)
    return languages / "nl"


def change(file, old, new):
    text = file.read_text("utf-8-sig")
    assert old in text
    # As Notepad may save it.
    file.write_text(text.replace(old, new), "utf-8-sig", newline="\r\n")


def build(checkout):
    command = [shutil.which("node", path=search_path()), checkout / "client" / "build.mjs"]
    return subprocess.run(command, capture_output=True, encoding="utf-8")


def test_the_screens_need_only_a_new_languages_folder(dutch, tmp_path):
    change(dutch / "language.toml", '"English"', '"Nederlands"')
    for file in (*SCREEN_FILES, "pictures"):
        change(dutch / f"{file}.toml", ' = "', f' = "nl-{file} ')

    assert build(tmp_path).stderr == ""

    scripts = {f.name: f.read_text("utf-8") for f in tmp_path.glob("server/static/assets/*.js")}
    assert any("Nederlands" in script for script in scripts.values()), "The switch offers it."
    for file in (*SCREEN_FILES, "pictures"):
        (own,) = (name for name, script in scripts.items() if f"nl-{file} " in script)
        assert own.startswith("nl-"), "Only those who read it fetch it."
        assert any(own in script for script in scripts.values())


def test_the_build_names_each_missing_sentence_and_placeholder(dutch, tmp_path):
    change(dutch / "common.toml", 'close = "Close"', 'sluiten = "Sluiten"')
    change(dutch / "common.toml", "I am {name}", "Ik ben {naam}")
    change(dutch / "kems.toml", '  "Shake out your wrist",\n', "")
    change(dutch / "kems.toml", "Take {card}", "Neem {card")
    change(dutch / "terminal.toml", "port {port} is", "de poort is")

    built = build(tmp_path)

    assert built.returncode == 1
    for problem in (
        "common.toml: close is missing",
        "common.toml: sluiten is not in the English",
        "common.toml: iAm lacks {name}",
        "common.toml: iAm has the unknown {naam}",
        "kems.toml: suggestions.64 is missing",
        "kems.toml: take cannot be read",
        "terminal.toml: starting.port_busy lacks {port}",
    ):
        assert f"engine/languages/nl/{problem}" in built.stderr


def test_the_engine_knows_every_folder():
    assert {file.parent.name for file in LANGUAGES.glob("*/language.toml")} == set(VOCABULARIES)


def test_the_layout_tours_run_in_the_language_with_the_longest_text():
    def length(language):
        return sum(len(s) for file in SCREEN_FILES for s in sentences_of(language, file).values())

    assert max(VOCABULARIES, key=length) == LONGEST_LANGUAGE


@pytest.mark.parametrize("language", VOCABULARIES)
def test_the_terminal_the_made_up_names_and_the_lesson_work(language):
    values = dict.fromkeys(("folder", "port", "first", "last", "host", "cause"), "x")
    assert not any("{" in each.format(**values) for each in sentences(language).values())

    words = VOCABULARIES[language]
    start, end = (max(part.split(), key=len) for part in (words.name_starts, words.name_ends))
    assert fault_in(f"{start} {end} 99") is None

    lesson = sentences_of(language, "codenames")
    board = tuple(lesson[f"intro.words.{number}"] for number in range(6))
    clues = [lesson[f"intro.clues.{number}"].split()[0] for number in range(3)]
    assert [bool(fault(clue, board, language)) for clue in clues] == [True, False, False]


@pytest.mark.parametrize(
    "locale, language",
    [
        *[(name, "nn") for name in ("nn_NO", "nn-NO", "Norwegian-Nynorsk_Norway")],
        *[(name, "nb") for name in ("no_NO", "sv_SE", "da_DK", "Norwegian Bokmål_Norway")],
        *[("de_CH", "de"), ("French_Canada", "fr"), ("es_MX", "es")],
        *[(name, "en") for name in ("", "C", "Estonian_Estonia", "eu-ES")],
    ],
)
def test_the_terminal_follows_the_computers_language(locale, language):
    assert language_of(locale) == language
