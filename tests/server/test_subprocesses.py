"""Slow work is done in another process."""

import os
import signal
import time

import psutil

from kems.server.laptop import subprocesses


def next_result(watch, *known):
    deadline = time.monotonic() + 60
    while watch() in known and time.monotonic() < deadline:
        time.sleep(0.02)
    assert watch() not in known
    return watch()


def test_work_is_done_in_another_process_and_its_result_comes_back():
    assert subprocesses.run(divmod, 7, 2) == (3, 1)
    assert subprocesses.run(os.getpid) != os.getpid()


def test_a_watch_answers_at_once_and_outlives_the_process_that_looks(monkeypatch):
    # At low priority, a helper gets almost no time beside busy browsers.
    monkeypatch.setattr(subprocesses, "LOW_PRIORITY", psutil.Process().nice())
    watch = subprocesses.Watch(os.getpid, every_s=0.5)
    assert watch() == os.getpid()
    looker = next_result(watch, os.getpid())
    os.kill(looker, signal.SIGTERM)
    assert watch() == looker
    next_result(watch, os.getpid(), looker)
