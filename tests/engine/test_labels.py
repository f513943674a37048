"""Long names become a first name and an initial, and no two people ever look alike."""

from random import Random

import pytest

from kems.engine.party.labels import LONGEST_LABEL, labels_of
from kems.engine.party.names import letters_of, likeness


def labels(*names):
    return [labels_of(names)[name] for name in names]


def test_a_short_name_is_left_alone_and_a_long_one_gets_an_initial():
    assert labels("Ada", "Lucky Otter", "مريم") == ["Ada", "Lucky Otter", "مريم"]
    assert labels("Anne-Marie Williams", "Ola Martin Nordby") == ["Anne-Marie W", "Ola N"]


def test_names_that_would_look_alike_show_as_much_as_parts_them():
    alike = ("Anne-Marie Williams", "Anne-Marie Wilson", "Anne-Marie Walker", "Anne-Marie Berg")
    assert labels(*alike) == ["A. Williams", "A. Wilson", "Anne-Marie Wa", "Anne-Marie B"]
    assert labels("Ola N", "Ola Martin Nordby") == ["Ola N", "Ola No"]


@pytest.mark.parametrize("letter", ["e\u0301", "🇳🇴", "👩🏽\u200d🚀"])
def test_a_cut_never_splits_an_accent_a_flag_or_an_emoji(letter):
    assert labels(letter * 20) == [letter * (LONGEST_LABEL - 1) + "…"]


def test_names_made_of_the_same_few_parts_never_share_a_label():
    rng, parts = Random(1), ["Wilhelm", "wilhelm", "ine", " ", " W", "mm", "1", " 2", "…"]
    for _ in range(500):
        typed = (" ".join(f"W{''.join(rng.choices(parts, k=4))}".split()) for _ in range(10))
        made = labels(*{likeness(name): name for name in typed}.values())
        assert len(set(map(likeness, made))) == len(made)
        assert max(len(letters_of(label)) for label in made) <= LONGEST_LABEL
