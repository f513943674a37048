/** The phone's side of a swap: the marked card, and the take that awaits its verdict. */

import { useState } from "preact/hooks";
import { buzz } from "../device/sound";
import type { OwnView, Placement } from "../protocol";
import { say } from "../ui/News";
import { tell } from "./orders";
import { text } from "./text";

type Pending = { placement: number; give: string | null };

export type Swap = {
  marked: string | null;
  lifted: number | undefined;
  leaving: string | null;
  take: (placement: Placement, touch: Event) => void;
  touchHand: (card: string, touch: Event) => void;
};

export function useSwap(own: OwnView | null, gripped: boolean): Swap {
  const [mark, setMark] = useState<string | null>(null);
  const [pending, setPending] = useState<Pending | null>(null);
  const marked = mark && own?.hand.includes(mark) ? mark : null;

  const send = async (next: Pending, order: Promise<{ refusal: unknown }>) => {
    setPending(next);
    const { refusal } = await order;
    setPending((latest) => (latest === next ? null : latest));
    if (refusal) return;
    buzz(12);
    setMark((latest) => (latest === next.give ? null : latest));
  };

  const take = ({ id }: Placement, touch: Event) => {
    if (pending?.placement === id) return;
    if ((pending || own?.hold) && !pending?.give) return say(text().refusals.hand_full, "bad");
    const give = marked === pending?.give ? null : marked;
    const order = tell("take", { placement: id, give }, touch);
    // A false start is sent too, since the lockout is the server's to give. It lifts nothing.
    if (gripped) send({ placement: id, give }, order);
  };

  const touchHand = (card: string, touch: Event) => {
    const placement = pending?.placement ?? own?.hold?.placement;
    if (placement === undefined || pending?.give) {
      if (card !== pending?.give) setMark(card === marked ? null : card);
      return;
    }
    send({ placement, give: card }, tell("discard", { placement, card }, touch));
  };

  return { marked, lifted: pending?.placement, leaving: pending?.give ?? null, take, touchHand };
}
