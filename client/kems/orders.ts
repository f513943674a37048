import { nameOf } from "../game";
import { ordersTo } from "../link/orders";
import type { KemsOrders } from "../protocol";
import { text } from "./text";

/** Answers to a second tap, or to a discard whose take was lost and already explained. */
const UNREMARKABLE = ["too_quick", "not_holding"];

/** When these come too late, the screen already shows why. */
const OFTEN_OVERTAKEN = ["grip", "pass", "sweep", "ready", "gesture", "play_on", "deal_now"];

export const tell = ordersTo<KemsOrders>("kems", ({ code, player, margin_ms }, order) => {
  if (UNREMARKABLE.includes(code)) return null;
  if (code === "not_now" && OFTEN_OVERTAKEN.includes(order)) return null;
  if (code === "beaten") {
    const ahead = text().ahead(nameOf(player), margin_ms);
    return order === "call" ? text().callVoid(ahead) : ahead;
  }
  const sentences: Record<string, string | undefined> = text().refusals;
  return sentences[code];
});
