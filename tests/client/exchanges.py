"""Plays exchanges to the client and to its Python copy.

A step is [page time, event, value]. "beat" and "ask" are what the phone sends, and the rest happen
to it. After a change to the protocol, `python -m tests.client.exchanges` records the client anew.
"""

import json
import shutil
import subprocess
from heapq import heappop, heappush
from itertools import count
from pathlib import Path
from random import Random
from types import SimpleNamespace

from kems.server.tables.messages import Pulse, Welcome
from scripts.workspace import CLIENT, search_path
from tests.kit.handset import Handset

HERE = Path(__file__).parent
RECORDING = HERE / "exchanges.json"
SENT = ("beat", "ask")
BUNDLE_AND_RUN = """
const options = { entryPoints: [process.argv[1]], bundle: true, platform: "node", write: false };
eval(require("esbuild").buildSync(options).outputFiles[0].text);
"""


def run_in_node(name, stdin=""):
    node = [shutil.which("node", path=search_path()), "--eval", BUNDLE_AND_RUN, HERE / name]
    done = subprocess.run(node, cwd=CLIENT, input=stdin, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def recorded():
    return json.loads(RECORDING.read_bytes())


def happenings(steps):
    return [step for step in steps if step[1] not in SENT]


def client_sends(exchanges):
    return json.loads(run_in_node("replay.ts", json.dumps(list(map(happenings, exchanges)))))


class TrueClock(Random):
    def uniform(self, low, high):
        return 0  # no drift, and a zero of zero


class Copy(Handset):
    """Also its own timers."""

    def __init__(self):
        self.now_ms, self.rng, self.polling, self.sent = 0, TrueClock(), False, []
        self.timers, self.numbers = [], count()
        super().__init__(self, "CODE", None)
        self._greet("socket")

    def at(self, when_ms, act, *args):
        heappush(self.timers, (when_ms, next(self.numbers), act, args))

    def run_until(self, world_ms):
        while self.timers and self.timers[0][0] <= world_ms:
            when_ms, _, act, args = heappop(self.timers)
            self.now_ms = max(self.now_ms, when_ms)
            act(*args)
        self.now_ms = world_ms

    def is_polling(self):
        return self.polling

    def _transmit(self, connection, event, payload):
        if event in SENT:
            self.sent.append([self.clock_ms(self.now_ms), event, payload])


def copy_sends(steps):
    phone, slept_ms = Copy(), 0
    for ms, event, value in happenings(steps):
        phone.run_until(ms + slept_ms)
        match event:
            case "welcome":
                phone._hear("socket", event, Welcome(**value))
            case "view":
                phone._hear("socket", event, SimpleNamespace(now_ms=value))
            case "pulse":
                phone._hear("socket", event, Pulse(**value))
            case "hang_up":
                phone._greet("socket")
            case "polling" | "visible":
                setattr(phone, event, value)
            case "frame_rate":
                phone.frame_ms = value
            case "drawn":
                phone.draw(value)
            case "sleep":
                phone.sleep()
                phone.run_until(phone.now_ms + value)
                phone.wake()
                slept_ms += value
            case "busy":
                phone.now_ms += value
            case "touch":
                phone.touch(phone.now_ms - value)
            case "tap":
                phone.ask("kems", "pass", touched_ms=phone.now_ms - value)
            case _:
                assert event == "end"
    return json.loads(json.dumps(phone.sent))


def record(stories, sends):
    texts = []
    for (story, steps), sent in zip(stories.items(), sends, strict=True):
        merged = sorted(happenings(steps) + sent, key=lambda step: step[0])
        lines = ",\n".join(f"    {json.dumps(step)}" for step in merged)
        texts.append(f"  {json.dumps(story)}: [\n{lines}\n  ]")
    RECORDING.write_text("{\n" + ",\n".join(texts) + "\n}\n", "utf-8", newline="\n")


if __name__ == "__main__":
    record(recorded(), client_sends(recorded().values()))
