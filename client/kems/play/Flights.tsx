/** Cards in the air between a slot and a seat. They never catch a touch. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { isSeenFromAllSides, prefersStillness } from "../../device/preferences";
import { useEvents } from "../../game";
import { serverNow } from "../../link/clock";
import type { KemsEvent, KemsView } from "../../protocol";
import { Card } from "../pieces/Card";
import { looksUp } from "./EyesUp";
import { showsAtMs } from "./places";

const TAKE_MS = 280;
const LINGER_MS = 450;
const SWEEP_MS = 420;

type Flight = {
  card: string | null;
  slot: DOMRect;
  other: DOMRect;
  ms: number;
  kind: "take" | "discard" | "sweep";
};

function rectOf(selector: string): DOMRect | undefined {
  const element = document.querySelector(selector);
  const rect = element?.getBoundingClientRect();
  if (rect && element?.matches(".zones *")) {
    const width = rect.height / 2;
    return new DOMRect(rect.x + (rect.width - width) / 2, rect.y, width, width * 1.4);
  }
  if (!rect || !element?.matches(".rival")) return rect;
  // Beside the face, which may be making a sign.
  return new DOMRect(rect.x + rect.width * 0.88, rect.y + rect.height / 4, 0, rect.height / 2);
}

function flightsFor({ kind, seat, slot, card }: KemsEvent, game: KemsView): Flight[] {
  const flight = (from: number | null, to: string, rest: Omit<Flight, "slot" | "other">) => {
    const [slot, other] = [rectOf(`[data-slot="${from}"]`), rectOf(to)];
    return slot && other ? [{ slot, other, ...rest }] : [];
  };
  const place = game.own?.hand.indexOf(card ?? "") ?? -1;
  const mine = seat === game.own?.seat && place >= 0;
  if (looksUp(game) && !(mine && kind === "take")) return [];
  const holder = mine ? `[data-hand-place="${place}"]` : `[data-seat="${seat}"]`;
  if (kind === "take") return flight(slot, holder, { kind, card, ms: mine ? 140 : TAKE_MS });
  if (prefersStillness()) return [];
  // Face down until it lands, which is the instant that every screen turns it up.
  if (kind === "discard") {
    const landsMs = showsAtMs(game.match?.play?.slots[slot ?? -1]?.reveal_ms ?? 0);
    return flight(slot, holder, { kind, card: null, ms: landsMs - serverNow() });
  }
  if (kind !== "sweep") return [];
  return [0, 1, 2, 3].flatMap((each) => flight(each, ".stock", { kind, card: null, ms: SWEEP_MS }));
}

export function Flights() {
  const [flights, setFlights] = useState<Flight[]>([]);
  useEvents<KemsEvent, KemsView>("kems", (event, game) => {
    const added = flightsFor(event, game).filter(({ ms }) => ms > 0);
    if (added.length) setFlights((flying) => [...flying, ...added]);
  });
  const land = (landed: Flight) => setFlights((flying) => flying.filter((f) => f !== landed));
  return (
    <div class="flights" aria-hidden="true">
      {flights.map((flight) => (
        <Flying key={flight} flight={flight} onLanded={() => land(flight)} />
      ))}
    </div>
  );
}

function Flying({ flight, onLanded }: { flight: Flight; onLanded: () => void }) {
  const { slot, other, kind, ms } = flight;
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const dx = other.x + other.width / 2 - (slot.x + slot.width / 2);
    const dy = other.y + other.height / 2 - (slot.y + slot.height / 2);
    const scale = Math.min(1, Math.max(0.4, other.height / slot.height));
    const away = { transform: `translate(${dx}px, ${dy}px) scale(${scale})` };
    const home = prefersStillness() ? away : { transform: "none", easing: "ease-out" };
    // A taken card rests a moment at another's seat, so that the room sees who got what.
    const duration = ms + (kind === "take" && ms === TAKE_MS ? LINGER_MS : 0);
    const frames = {
      take: [home, { ...away, offset: ms / duration }, away],
      discard: [away, home],
      sweep: [home, { ...away, opacity: 0.2 }],
    };
    const animation = element.current?.animate(frames[kind], { duration, fill: "both" });
    animation?.addEventListener("finish", onLanded);
  }, []);
  return (
    <div
      ref={element}
      style={{ left: `${slot.x}px`, top: `${slot.y}px`, width: `${slot.width}px` }}
    >
      <Card card={flight.card} twoWay={isSeenFromAllSides()} />
    </div>
  );
}
