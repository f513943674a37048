"""Addresses as people type them."""

import pytest


@pytest.mark.parametrize(
    "path", ["/SZM", "/SZMB.", "/Join/SZMB", "/SZM8", "/join/SZMB/x", "/SZ%20MB", "/bl%C3%A5"]
)
def test_a_mistyped_address_leads_to_the_page_that_asks_for_the_code(evening, path):
    response = evening.request("GET", path, evening.host)
    assert (response.status_code, response.location) == (302, "/")


@pytest.mark.parametrize("path", ["/assets/gone.js", "/host/SZMB/tables", "/qr/SZMB.png"])
def test_a_missing_file_or_route_is_still_missing(evening, path):
    assert evening.request("GET", path, evening.host).status_code == 404
