"""The client's side of the protocol, and the Python copy of it that the benchmarks run."""

from random import Random

import pytest

from tests.client.exchanges import SENT, client_sends, copy_sends, recorded


@pytest.mark.parametrize("story", recorded())
def test_the_client_and_its_copy_both_send_what_was_recorded(story):
    steps = recorded()[story]
    sent = [step for step in steps if step[1] in SENT]
    assert client_sends([steps]) == [sent]
    assert copy_sends(steps) == sent


def anything_at_all(seed):
    rng, ms, steps = Random(seed), 0, [[0, "welcome", {"last_ask": 3}]]
    for _ in range(150):
        ms += rng.choices([1, 7, 31, 260, 4_000], [5, 9, 9, 3, 1])[0]
        server_ms = ms + 700 + rng.randrange(80) / 8
        pulse = {
            "now_ms": server_ms,
            "offset_ms": rng.choice([None, 700.25, 703.5]),
            "beat_ms": rng.choice([16, 25, 40, 100, 200]),
            "probe_ms": rng.choice([None, None, server_ms + rng.randrange(-60, 500)]),
        }
        lag_ms = rng.choice([2, 5, 9, 20, 35, 130])
        event, value = rng.choice(
            [
                *[("pulse", pulse)] * 8,
                *[("view", server_ms), ("touch", lag_ms), ("tap", lag_ms)] * 2,
                *[("welcome", {"last_ask": rng.randrange(30)})] * 2,
                *[("visible", rng.random() < 0.7), ("polling", rng.random() < 0.3)],
                *[("sleep", rng.choice([60, 150, 3_000])), ("busy", 45), ("hang_up", None)],
                *[("frame_rate", rng.choice([8, 17, 33])), ("drawn", server_ms - 20)],
            ]
        )
        steps.append([ms, event, value])
        ms += value if event == "busy" else 0
    return steps


def test_they_also_agree_on_exchanges_that_nobody_thought_of():
    exchanges = [anything_at_all(seed) for seed in range(30)]
    for seed, sent in enumerate(client_sends(exchanges)):
        assert len(sent) > 30
        assert copy_sends(exchanges[seed]) == sent, f"seed {seed}"
