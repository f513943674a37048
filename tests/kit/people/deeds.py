"""What a touch can do. What was meant and what happened are both written this way."""

from dataclasses import dataclass
from itertools import pairwise

from tests.kit.people.diary import Ask, Diary

SENT_WITHOUT_A_TOUCH = {"saw_sign"}


@dataclass(frozen=True)
class Deed:
    verb: str
    what: str | None = None
    give: str | None = None

    def __str__(self) -> str:
        words = (self.verb.replace("_", " "), self.what, self.give and f"for {self.give}")
        return " ".join(filter(None, words))


def asks_of(diary: Diary, touch: int) -> list[Ask]:
    return [a for a in diary.asks if a.touch == touch and a.name not in SENT_WITHOUT_A_TOUCH]


def asked_for(ask: Ask) -> Deed:
    match ask.name, ask.args:
        case "take", args:
            return Deed("take", ask.card, args.get("give"))
        case "call", {"call": "counter", "accused": seat}:
            return Deed("call", f"counter {seat}")
        case _, {"card": what} | {"call": what} | {"gesture": what}:
            return Deed(ask.name, what)
    return Deed(ask.name)


def done_on_the_page(diary: Diary, touch: int) -> list[Deed]:
    """Marks, sheets and switches, from this touch until the next. The server hears of none."""
    touched, deeds = diary.touches[touch].control, []
    for before, after in pairwise(diary.frames):
        if after.touch != touch:
            continue
        if after.sheet and after.sheet != before.sheet:
            deeds.append(Deed("open", after.sheet))
        if before.sheet and not after.sheet:
            deeds.append(Deed("close", before.sheet))
        flipped = {n: on for n, on in after.switches.items() if before.switches.get(n, on) != on}
        marks = {n.split()[1]: on for n, on in flipped.items() if n.startswith("hand-card ")}
        # A new mark takes the old one away.
        marked = [Deed("mark", card) for card, on in marks.items() if on]
        deeds += marked or [Deed("unmark", card) for card in marks]
        # Pass shows the server's answer, which is counted with the asks.
        if touched in flipped and touched != "pass" and not marks:
            deeds.append(Deed("open" if flipped[touched] else "close", touched))
    return deeds
