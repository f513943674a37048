from scripts.write_protocol import TARGET, protocol


def test_the_clients_types_are_the_ones_that_the_python_types_give():
    assert TARGET.read_text("utf-8") == protocol(), "Run scripts/write_protocol.py"
