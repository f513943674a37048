/** After Uncover, every screen holds its breath: it goes on showing the game as it was. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { prefersStillness } from "../device/preferences";
import { play } from "../device/sound";
import { party } from "../game";
import { onView } from "../link/socket";
import type { View } from "../protocol";
import { say } from "../ui/News";
import { type Named, nameOn } from "./cards";

const SUSPENSE_MS = 800;

type WordView = { me: object | null; board: { cards: Named[] } | null };
type WordEvent = { kind: string; card: number | null };

/** Also calls `announce` for each event, once it is shown. `turning` is the card that trembles. */
export function useSuspense<V extends WordView, E extends WordEvent>(
  latest: V,
  announce: (event: E, game: V) => void,
): { game: V; turning: number | null } {
  const [held, hold] = useState<{ game: V; turning: number } | null>(null);
  const last = useRef(latest);
  last.current = latest;
  useLayoutEffect(() => {
    const played = party().game;
    const untold: View[] = [];
    let timer = 0;
    const release = () => {
      timer = 0;
      hold(null);
      for (const { events, game } of untold.splice(0)) {
        for (const event of events) announce(event as E, game as V);
      }
    };
    const stop = onView((next) => {
      if (next.party.game !== played) return;
      untold.push(next);
      if (timer) return;
      const turning = (next.events as E[]).find(({ kind }) => kind === "uncovered")?.card ?? -1;
      const card = last.current.board?.cards[turning];
      if (!card || prefersStillness()) return release();
      hold({ game: { ...last.current, may: [] }, turning });
      if (!last.current.me) play("suspense");
      say(`${nameOn(card)} …`);
      timer = window.setTimeout(release, SUSPENSE_MS);
    });
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, []);
  return held ?? { game: latest, turning: null };
}
