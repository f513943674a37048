/** The phone's side of a swap: the marked card, and the take that awaits its verdict. */

import { signal } from "@preact/signals";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { buzz } from "../../device/sound";
import { onView } from "../../link/socket";
import type { KemsView, OwnView, Reply } from "../../protocol";
import { FOLLOW_UP_MS, rest } from "../../ui/guard";
import { say } from "../../ui/News";
import { tell } from "../tell";
import { text } from "../text";

/** Selects the hand's cards. They rest after a lost take, as a finger is on its way to one. */
export const HAND = "[data-testid=hand-card]";

/** `target` is a placement, or with eyes up a slot. `give` is the card to put down for it. */
type Pending = { target: number; give: string | null; lifted: boolean };

export type Swap = {
  marked: string | null;
  lifted: number | undefined;
  leaving: string | null;
  take: (target: number, touch: Event) => void;
  touchHand: (card: string, touch: Event) => void;
};

// Outside the screen, so that it lasts through a pause.
const mark = signal<string | null>(null);
onView(({ game }) => {
  if (!(game as KemsView | null)?.match?.play) mark.value = null;
});

export function useSwap(own: OwnView | null, gripped: boolean, zones: boolean): Swap {
  const [pending, setPending] = useState<Pending | null>(null);
  const unanswered = useRef(new Set<Pending>()).current;
  const given = useRef<string | null>(null);
  const won = useRef(new Set<number>()).current;
  const marked = mark.value && own?.hand.includes(mark.value) ? mark.value : null;

  const send = async (next: Pending, asked: Promise<Reply>) => {
    unanswered.add(next);
    given.current = next.give;
    setPending(next);
    const { refusal } = await asked;
    unanswered.delete(next);
    setPending((latest) => (latest === next ? null : latest));
    if (refusal && given.current === next.give) given.current = null;
    if (refusal && zones) buzz(30, 60, 30); // nobody is looking at the phone
    if (refusal) return false;
    buzz(12);
    if (!zones) won.add(next.target);
    if (mark.value === next.give) mark.value = null;
    return true;
  };

  const take = async (target: number, touch: Event) => {
    if (pending?.target === target || (!zones && won.has(target))) return;
    const mustPutOneDown = (pending || own?.hold) && !pending?.give;
    if (mustPutOneDown) return say(text().refusals.hand_full, "bad");
    const give = marked === pending?.give ? null : marked;
    if (!give) rest(HAND, 0); // ends any rest, since the next touch puts a card down
    // A false start is sent too, since the lockout is the server's to give. It lifts nothing.
    const asked = zones
      ? tell("reach", { slot: target, give }, touch)
      : tell("take", { placement: target, give }, touch);
    const got = await send({ target, give, lifted: gripped || zones }, asked);
    const isTakingAnother = [...unanswered].some((other) => other.target !== target);
    if (!got && !isTakingAnother) rest(HAND, FOLLOW_UP_MS);
  };

  const touchHand = (card: string, touch: Event) => {
    const target = pending?.target ?? (zones ? own?.hold?.slot : own?.hold?.placement);
    if (target === undefined || pending?.give) {
      if (card !== pending?.give) mark.value = card === marked ? null : card;
      return;
    }
    const asked = zones
      ? tell("put_down", { slot: target, card }, touch)
      : tell("discard", { placement: target, card }, touch);
    send({ target, give: card, lifted: pending?.lifted ?? true }, asked);
  };

  // From the hand and not from an event, which a phone that was offline never hears.
  const fifth = own?.hold ? own.hand[own.hand.length - 1] : undefined;
  const held = useRef(fifth);
  useLayoutEffect(() => {
    const card = held.current;
    held.current = fifth;
    if (!card || !own || own.hand.includes(card) || card === given.current) return;
    say(text().timeWasUp, "bad");
    rest(HAND, FOLLOW_UP_MS);
  }, [fifth]);

  const showing = pending?.lifted ? pending : null;
  return { marked, lifted: showing?.target, leaving: showing?.give ?? null, take, touchHand };
}
