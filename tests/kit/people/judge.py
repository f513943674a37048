"""Each touch against its page's diary: it did what was meant, or nothing with a reason given."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum

from kems.engine.game import Refusal
from tests.kit.people.deeds import Deed, asked_for, asks_of, done_on_the_page
from tests.kit.people.diary import Ask, Diary, Landing, View
from tests.kit.people.player import Touch

SAME_STAMP_MS = 20
REASON_WITHIN_MS = 2_000
LINK_GIVEN_UP_MS = 3_500
LONG_PRESS_MS = 500
"""A browser that is kept waiting this long for the finger to lift may send no click."""
WILD_STAMP_MS = 2_000
"""The page trusts no stamp this old."""


class Outcome(StrEnum):
    MEANT = "did what was meant"
    EXPLAINED = "nothing, with a reason"
    SECOND_TAP = "nothing: the second half of a double tap"
    OTHER_PAGE = "nothing: no control there, on what had become another page"
    ACHIEVED = "nothing: its aim was already achieved"
    STALLED = "not judged: this machine held the touch up"
    WRONG = "FAULT: did something else"
    SILENT = "FAULT: nothing, and no reason"
    UNTOLD = "FAULT: lost a race, and was not told to whom"


@dataclass(frozen=True)
class Verdict:
    who: str
    touch: Touch
    outcome: Outcome
    landed_on: str | None = None
    done: tuple[Deed, ...] = ()
    refusal: Refusal | None = None
    news: tuple[str, ...] = ()

    @property
    def is_fault(self) -> bool:
        return self.outcome in (Outcome.WRONG, Outcome.SILENT, Outcome.UNTOLD)

    def __str__(self) -> str:
        touch, did = self.touch, " and ".join(map(str, self.done)) or "nothing"
        return (
            f"{self.who} meant to {touch.meant}{', a second time' * touch.second_tap}, "
            f"{touch.at_ms - touch.seen.at_ms:.0f} ms after looking. "
            f"The finger met {self.landed_on or 'no control'}, and what it did was: {did}. "
            f"The refusal was {self.refusal and self.refusal.code}, and the news {self.news}."
        )


def judge(
    who: str, touches: list[Touch], diary: Diary, names: Mapping[int, str]
) -> Iterator[Verdict]:
    """`names` are the players', by id."""
    done_before: tuple[Deed, ...] = ()
    for touch in touches:
        still_meant = None if touch.second_tap and touch.meant in done_before else touch.meant
        verdict = _judge(who, touch, still_meant, diary, names)
        done_before = verdict.done
        yield verdict


def _judge(
    who: str, touch: Touch, meant: Deed | None, diary: Diary, names: Mapping[int, str]
) -> Verdict:
    number = _number_of(touch, diary)
    landing, asks = diary.touches[number], asks_of(diary, number)
    replies = [reply for ask in asks if (reply := diary.reply_to(ask))]
    refusal = next((reply.refusal for reply in replies if reply.refusal), None)
    done = (*_granted(asks, diary, touch.meant), *done_on_the_page(diary, number))

    answered_ms = max([landing.heard_ms, *(reply.at_ms for reply in replies)])
    waited_ms = REASON_WITHIN_MS + LINK_GIVEN_UP_MS * (len(replies) < len(asks))
    lines = diary.news_between(landing.heard_ms, answered_ms + waited_ms)
    news = tuple(words for tone, words in lines if tone != "loud")  # "GRIP!" explains nothing
    winner = names[refusal.player or 0] if refusal and refusal.code == "beaten" else None

    if landing.heard_ms - landing.at_ms >= WILD_STAMP_MS:
        outcome = Outcome.STALLED
    elif done:
        outcome = Outcome.MEANT if done == (meant,) else Outcome.WRONG
    elif touch.second_tap:
        outcome = Outcome.SECOND_TAP
    elif winner and not any(winner in words for words in news):
        outcome = Outcome.UNTOLD
    elif _met_another_page(touch, landing):
        outcome = Outcome.OTHER_PAGE
    elif news:
        outcome = Outcome.EXPLAINED
    elif _is_achieved(touch, diary.view_at(answered_ms)):
        outcome = Outcome.ACHIEVED
    elif landing.heard_ms - landing.at_ms >= LONG_PRESS_MS and not asks:
        outcome = Outcome.STALLED
    else:
        outcome = Outcome.SILENT
    return Verdict(who, touch, outcome, landing.control, done, refusal, news)


def _number_of(touch: Touch, diary: Diary) -> int:
    off_ms, number = min((abs(each.at_ms - touch.at_ms), n) for n, each in enumerate(diary.touches))
    assert off_ms < SAME_STAMP_MS, f"The page has no touch with the stamp of {touch}"
    return number


def _granted(asks: list[Ask], diary: Diary, meant: Deed) -> Iterator[Deed]:
    for ask in asks:
        deed, reply = asked_for(ask), diary.reply_to(ask)
        if reply is None:
            if deed != meant:  # the link died, and it may have been played
                yield deed
        elif reply.refusal is None:
            hand = diary.views[reply.view].hand
            yield deed if _shows_in(hand, deed) else Deed("end up holding", " ".join(hand))


def _shows_in(hand: list[str], deed: Deed) -> bool:
    if deed.verb == "take":
        return deed.what in hand and deed.give not in hand
    return deed.verb != "discard" or deed.what not in hand


def _met_another_page(touch: Touch, landing: Landing) -> bool:
    def page_of(phase: str, sheet: str | None) -> str:
        return sheet or ("play" if phase in ("waiting", "playing") else phase)

    turned = page_of(landing.phase, landing.sheet) != page_of(touch.seen.phase, touch.seen.sheet)
    return turned and (landing.control is None or landing.control_left)


def _is_achieved(touch: Touch, view: View) -> bool:
    achieved = {
        "play_on": not view.paused,
        "ready": view.ready or view.stage == "play",
        "grip": view.gripped,
        "pass": view.passed or view.stock != touch.seen.stock,
    }
    return achieved.get(touch.meant.verb, False)
