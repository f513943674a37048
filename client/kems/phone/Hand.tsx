import { hideHand } from "../../device/preferences";
import type { OwnView } from "../../protocol";
import { Touch } from "../../ui/Button";
import { useBrief } from "../../ui/brief";
import { Card, cardName } from "../pieces/Card";
import { HoldBar } from "../play/Timers";
import { text } from "../text";
import type { Swap } from "./swap";

const KEYS = [..."QWERT"];
const PEEK_MS = 2500;

/** Four places and a fifth. Nothing here changes for four alike: the neighbour would notice. */
export function Hand({ own, swap, timed }: { own: OwnView; swap: Swap; timed: boolean }) {
  const [peeking, peek] = useBrief<true>();
  const swapping = own.hold !== null || swap.lifted !== undefined;
  const hidden = hideHand.value && !peeking && !swapping;
  const press = (card: string, touch: Event) => {
    if (hideHand.value) peek(true, PEEK_MS);
    if (!hidden) swap.touchHand(card, touch);
  };
  return (
    <fieldset class="hand" aria-label={text().yourHand} data-seat={own.seat}>
      {KEYS.map((key, place) => {
        const card = own.hand[place];
        if (!card) return <div key={key} class="slot" data-hand-place={place} />;
        return (
          <Touch
            key={key}
            class="slot"
            data-hand-place={place}
            data-key={key}
            data-testid="hand-card"
            data-card={card}
            data-leaving={card === swap.leaving || undefined}
            aria-label={cardName(card)}
            aria-pressed={card === swap.marked}
            onPress={(touch) => press(card, touch)}
          >
            <Card card={hidden ? null : card} />
            {own.hold && key === "T" && <HoldBar untilMs={timed ? own.hold.until_ms : null} />}
          </Touch>
        );
      })}
    </fieldset>
  );
}
