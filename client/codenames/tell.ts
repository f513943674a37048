import { nameOf } from "../game";
import type { CodenamesActions, Refusal } from "../protocol";
import { teller } from "../tell";
import { TABLE } from "./roles";
import { text } from "./text";

export const who = (id: number | null) => (id === TABLE ? text().theTable : nameOf(id));

export function explainOwn({ code, player, word }: Refusal): string | undefined {
  const sentences: Record<string, string | undefined> = text().refusals(word ?? "", who(player));
  return sentences[code];
}

// "not_now" answers a second tap, or one that the game has overtaken in plain sight.
export const tell = teller<CodenamesActions>("codenames", (refusal) =>
  refusal.code === "not_now" ? null : explainOwn(refusal),
);
