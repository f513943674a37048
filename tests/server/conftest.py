import pytest

from tests.kit.virtual.driver import VirtualDriver


@pytest.fixture
def evening(tmp_path):
    """Ada, Bo, Cato and Dina in the lobby, and the host's screen."""
    evening = VirtualDriver(tmp_path)
    yield evening
    evening.world.stop_server()
