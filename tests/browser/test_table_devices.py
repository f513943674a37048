"""A table screen that nobody touches, that is hidden, or whose sound is interrupted."""

from playwright.sync_api import expect

from tests.browser.player import button, eventually

COUNTS_LOCKS = """window.locks = [];
    navigator.wakeLock = { request: async () => (locks.push({}), locks.at(-1)) }"""
COME_BACK_FROM_ANOTHER_TAB = """() => {
    locks[0].released = true;
    document.dispatchEvent(new Event("visibilitychange"));
}"""
KEEPS_AUDIO = """window.AudioContext = class extends AudioContext {
    constructor() { super(); window.audio = this; }
}"""


def test_a_table_stays_lit_untouched_and_shows_when_its_sound_has_stopped(party):
    table = party.table(script=f"{COUNTS_LOCKS};{KEEPS_AUDIO}")
    eventually(lambda: table.evaluate("locks.length"), 1)
    table.evaluate(COME_BACK_FROM_ANOTHER_TAB)
    eventually(lambda: table.evaluate("locks.length"), 2)

    sound = button(table, "Sound")
    table.keyboard.press("a")
    expect(sound).to_have_attribute("aria-pressed", "true")
    table.evaluate("audio.suspend()")  # As a phone call does on an iPad.
    expect(sound).to_have_attribute("aria-pressed", "false")
    sound.tap()
    expect(sound).to_have_attribute("aria-pressed", "true")
