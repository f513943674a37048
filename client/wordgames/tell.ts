/** The actions that every word game takes. They go to whichever of them is being played. */

import { nameOf, party } from "../game";
import type { CodenamesActions, Refusal } from "../protocol";
import { teller } from "../tell";
import { text } from "./text";

type Shared = Pick<
  CodenamesActions,
  "clue" | "point" | "confirm" | "end_turn" | "pause" | "play_on"
>;

/** What the shared controls read of a word game's view. */
export type Turn = { turn: number; move: number; may: string[]; clue_numbers: (number | null)[] };

/** The id of whoever points on the table screen. */
export const TABLE = 0;

export const who = (id: number | null) => (id === TABLE ? text().theTable : nameOf(id));

export function explainOwn({ code, player, word }: Refusal): string | undefined {
  const sentences: Record<string, string | undefined> = text().refusals(word ?? "", who(player));
  return sentences[code];
}

/** `ownSentences` words the refusals that only this game has. */
export function wordGameTeller<Actions>(game: string, ownSentences: () => Record<string, string>) {
  // "not_now" answers a second tap, or one that the game has overtaken in plain sight.
  return teller<Actions>(game, (refusal) =>
    refusal.code === "not_now" ? null : (ownSentences()[refusal.code] ?? explainOwn(refusal)),
  );
}

export const tell: ReturnType<typeof teller<Shared>> = (name, args, touch) =>
  wordGameTeller<Shared>(party().game, () => ({}))(name, args, touch);
