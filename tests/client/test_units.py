"""The client's own unit tests, run in Node."""

import re

import pytest

from tests.client.exchanges import HERE, run_in_node


@pytest.mark.parametrize("name", sorted(path.name for path in HERE.glob("*.test.ts")))
def test_the_clients_own_tests_pass(name):
    written = len(re.findall(r"^test\(", (HERE / name).read_text("utf-8"), re.M))
    assert re.search(rf"\bpass {written}\b", run_in_node(name))
