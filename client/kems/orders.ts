import { nameOf } from "../game";
import { ordersTo } from "../link/orders";
import type { KemsOrders } from "../protocol";
import { text } from "./text";

/** Answers to a second tap, or to a discard whose take was lost and already explained. */
const UNREMARKABLE = ["too_quick", "not_holding"];

export const tell = ordersTo<KemsOrders>("kems", ({ code, player, margin_ms }, order) => {
  if (UNREMARKABLE.includes(code)) return null;
  if (code === "not_now" && ["grip", "ready", "gesture", "play_on"].includes(order)) return null;
  if (code === "beaten") {
    const ahead = text().ahead(nameOf(player), margin_ms);
    return order === "call" ? text().callVoid(ahead) : ahead;
  }
  const sentences: Record<string, string | undefined> = text().refusals;
  return sentences[code];
});
