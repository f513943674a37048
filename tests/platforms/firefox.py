"""Both games in Firefox. Run by `scripts/platforms.py firefox`."""

import os

import pytest
from selenium import webdriver

from tests.kit.browser.guest import guest_in
from tests.platforms.stories import join_codenames_and_uncover_a_word, swap_call_and_win_kems


@pytest.fixture
def firefox(tmp_path):
    options = webdriver.FirefoxOptions()
    options.binary_location = os.environ["KEMS_FIREFOX"]
    options.add_argument("--headless")
    options.set_preference("network.proxy.failover_direct", False)
    with guest_in(
        [os.environ["KEMS_GECKODRIVER"], "--websocket-port=0"], options, tmp_path
    ) as guest:
        yield guest


def test_kems_is_swapped_called_and_won_in_firefox(party, firefox):
    swap_call_and_win_kems(party, firefox)


def test_codenames_is_joined_and_a_word_uncovered_in_firefox(party, firefox):
    join_codenames_and_uncover_a_word(party, firefox)
