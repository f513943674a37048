"""Both games in Safari's engine, since many guests bring iPhones."""

import pytest
from selenium import webdriver

from tests.kit.browser.guest import guest_in
from tests.platforms.stories import join_codenames_and_uncover_a_word, swap_call_and_win_kems

pytestmark = pytest.mark.webkit


@pytest.fixture(scope="module")
def iphone(tmp_path_factory):
    """One browser serves both tests, since each test's server is another origin to it."""
    home = tmp_path_factory.mktemp("webkit")
    options = webdriver.WebKitGTKOptions()
    options.add_argument("--automation")
    with guest_in(["xvfb-run", "--auto-servernum", "WebKitWebDriver"], options, home) as guest:
        yield guest


def test_kems_is_swapped_called_and_won_in_webkit(party, iphone):
    swap_call_and_win_kems(party, iphone)


def test_codenames_is_joined_and_a_word_uncovered_in_webkit(party, iphone):
    join_codenames_and_uncover_a_word(party, iphone)
