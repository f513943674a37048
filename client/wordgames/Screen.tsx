/** The frame of a word game in play. Phones and the table share it, and the stylesheet lays it out. */

import type { ComponentChildren } from "preact";
import { leftHanded, lyingFlat } from "../device/preferences";
import { usePhase } from "../game";
import { route } from "../link/device";
import { CornerCode } from "../lobby/Invite";
import { Confetti } from "../ui/Confetti";
import { openSheet } from "../ui/Sheet";
import { Assassin, assassin } from "./Assassin";
import type { Marked } from "./marks";
import { Spoken } from "./Spoken";
import type { Turn } from "./tell";

type Props = {
  game: Turn;
  side: Marked;
  paused: boolean;
  ending: string | undefined;
  celebrates: boolean;
  children: ComponentChildren;
};

export function Screen({ game, side, paused, ending, celebrates, children }: Props) {
  const onTable = route.role === "table";
  usePhase(ending ? "match-over" : paused ? "paused" : "playing");
  return (
    <main
      class={`screen cn ${onTable ? "cn-table" : "cn-phone"}`}
      data-side={side}
      data-ending={ending}
      data-flat={(onTable && lyingFlat.value) || undefined}
      data-left-handed={leftHanded.value || undefined}
    >
      {children}
      {onTable && <CornerCode />}
      {celebrates && !assassin.value && <Confetti />}
      <Assassin />
      {openSheet.value === "spoken" && <Spoken game={game} />}
    </main>
  );
}
