import { useLayoutEffect } from "preact/hooks";
import { useDrawn, useSecondsLeft } from "../../link/clock";
import { landedMs } from "../../link/socket";
import type { MatchView, Placement, PlayView } from "../../protocol";
import { Touch } from "../../ui/Button";
import { FOLLOW_UP_MS, rest } from "../../ui/guard";
import { remark } from "../../ui/News";
import { HAND } from "../phone/swap";
import { Card, cardName } from "../pieces/Card";
import { nameIn } from "../pieces/seats";
import { text } from "../text";
import { Pips } from "./EyesUp";
import { usePlace } from "./places";

type Props = {
  play: PlayView;
  gripped: boolean;
  twoWay?: boolean;
  lifted?: number;
  onTake?: (placement: number, touch: Event) => void;
  onShown?: (slot: number, placement: number | null) => void;
};

/** The four places in the middle. */
export function Slots({ gripped, ...shared }: Props) {
  const { play } = shared;
  useDrawn(gripped ? play.grip_ms : null, play.head_start_ms);
  return (
    <div class="slots" data-open={(gripped && !play.sweep_due) || undefined}>
      {[0, 1, 2, 3].map((slot) => (
        <Slot key={slot} slot={slot} placement={play.slots[slot] ?? null} {...shared} />
      ))}
    </div>
  );
}

type SlotProps = Omit<Props, "gripped"> & { slot: number; placement: Placement | null };

function Slot({ play, slot, placement, twoWay, lifted, onTake, onShown }: SlotProps) {
  const { shown, cardMeantAt } = usePlace(placement);
  useDrawn(shown?.reveal_ms, play.head_start_ms);
  useLayoutEffect(() => onShown?.(slot, shown?.id ?? null), [shown?.id]);
  const press = (touch: Event) => {
    const meant = cardMeantAt(landedMs(touch));
    if (meant) return onTake?.(meant.id, touch);
    remark(text().refusals.card_gone);
    rest(HAND, FOLLOW_UP_MS);
  };
  const handles = {
    class: "slot",
    "data-slot": slot,
    "data-testid": shown ? "table-card" : undefined,
    "data-card": shown?.card,
    "data-pending": shown && shown.id === lifted ? "" : undefined,
  };
  const card = shown && <Card key={shown.id} card={shown.card} twoWay={twoWay} spoken={!onTake} />;
  if (!onTake) {
    return (
      <div {...handles} data-place={slot}>
        {card}
        {onShown && play.eyes_up && <Pips slot={slot} />}
      </div>
    );
  }
  return (
    <Touch
      {...handles}
      data-key={slot + 1}
      data-raced
      data-leads-to={HAND}
      aria-label={shown ? text().take(cardName(shown.card)) : text().emptyPlace}
      onPress={press}
    >
      {card}
    </Touch>
  );
}

export function Stock({ play }: { play: PlayView }) {
  return (
    <span
      class="stock"
      role="img"
      aria-label={text().stock(play.stock)}
      data-empty={!play.stock || undefined}
    >
      <Card card={null} />
      <b>{play.stock}</b>
    </span>
  );
}

/** What everyone is waiting for, if anything. */
export function useTableState(match: MatchView, play: PlayView, gripped: boolean): string | null {
  const lastCall = useSecondsLeft(play.last_call_ms);
  if (play.grip_ms !== null && !gripped) return text().steady;
  if (lastCall !== null) return text().lastCall(lastCall);
  if (!gripped) return text().awaitGrip(nameIn(match, match.dealer));
  if (play.sweep_due) return text().refusals.sweeping;
  return play.stock ? null : text().lastCards;
}
