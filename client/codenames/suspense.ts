/** After Uncover, every screen holds its breath: it goes on showing the game as it was. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { prefersStillness } from "../device/preferences";
import { play } from "../device/sound";
import { onView } from "../link/socket";
import type { CodenamesEvent, CodenamesView, View } from "../protocol";
import { say } from "../ui/News";
import { announce } from "./announcements";
import { asSeenHere } from "./roles";

const SUSPENSE_MS = 800;

type Shown = { game: CodenamesView; turning: number | null };

/** Also announces what happens, once it is shown. */
export function useSuspense(latest: CodenamesView): Shown {
  const [held, hold] = useState<Shown | null>(null);
  const last = useRef(latest);
  last.current = latest;
  useLayoutEffect(() => {
    const untold: View[] = [];
    let timer = 0;
    const release = () => {
      timer = 0;
      hold(null);
      for (const { events, game } of untold.splice(0)) {
        for (const event of events) {
          announce(event as CodenamesEvent, asSeenHere(game as CodenamesView));
        }
      }
    };
    const stop = onView((next) => {
      if (next.party.game !== "codenames") return;
      untold.push(next);
      if (timer) return;
      const card = (next.events as CodenamesEvent[]).find(({ kind }) => kind === "uncovered")?.card;
      if (card === undefined || card === null || prefersStillness()) return release();
      hold({ game: { ...last.current, may: [], table_may: [] }, turning: card });
      if (!last.current.me) play("suspense");
      say(`${last.current.board?.cards[card]?.word} …`);
      timer = window.setTimeout(release, SUSPENSE_MS);
    });
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, []);
  return held ?? { game: latest, turning: null };
}
