import { nameOf } from "../game";
import type { KemsActions, Refusal } from "../protocol";
import { teller } from "../tell";
import { text } from "./text";

const MOVES = ["take", "reach", "discard", "put_down", "call", "aim", "gesture"];
/** When these come too late, somebody has done the same thing first. */
const OFTEN_OVERTAKEN = ["grip", "ready", "play_on", "deal_now", "take_back"];

export function explainOwn({ code, player, margin_ms }: Refusal, action: keyof KemsActions) {
  // That answers a discard whose take was lost or whose time was up, which has been explained.
  if (code === "not_holding") return null;
  if (code === "too_quick") return action === "gesture" ? text().oneFaceAtATime : null;
  if (code === "not_now" && OFTEN_OVERTAKEN.includes(action)) return null;
  if (code === "not_now" && MOVES.includes(action)) return text().roundWasOver;
  if (code === "not_now" && action === "pass") return text().cardsWereGone;
  if (code === "beaten") {
    const ahead = text().ahead(nameOf(player), margin_ms);
    return action === "take" || action === "reach" ? ahead : text().callVoid(ahead);
  }
  const sentences: Record<string, string | undefined> = text().refusals;
  return sentences[code];
}

export const tell = teller<KemsActions>("kems", explainOwn);
