/** Asking the server for something, and telling the player in words when the answer is no. */

import { nameOf, party } from "./game";
import { route } from "./link/device";
import { ask, refusal } from "./link/socket";
import type { PartyOrders, Refusal, Reply } from "./protocol";
import { text } from "./text";
import { say } from "./ui/News";

/** A sentence, null for a refusal not worth one, or undefined to leave it to the shell. */
type Explain<Name> = (refusal: Refusal, order: Name) => string | null | undefined;

export function explain({ code, player }: Refusal): string {
  const sentences: Record<string, string | undefined> = text().refusals(nameOf(player));
  return sentences[code] ?? text().refusals("").server_error;
}

export function ordersTo<Orders>(to: string, explainOwn?: Explain<keyof Orders>) {
  return async <Name extends keyof Orders & string>(
    name: Name,
    args: Orders[Name] & object,
    touch?: Event,
  ): Promise<Reply> => {
    const reply = await ask(to, name, args, touch);
    if (reply.refusal) {
      const own = explainOwn?.(reply.refusal, name);
      if (own !== null) say(own ?? explain(reply.refusal), "bad");
    }
    return reply;
  };
}

export const tellParty = ordersTo<PartyOrders>("party");

/** The orders that every game takes. */
export function tellGame(order: "start" | "stop") {
  return ordersTo<Record<typeof order, object>>(party().game)(order, {});
}

/** For what is too large for the socket. Only a page with the host's key may. */
export async function postAsHost(path: string, body: BodyInit): Promise<Response | Refusal> {
  try {
    const headers = { "X-Host-Key": route.key ?? "" };
    const response = await fetch(`/host/${route.code}/${path}`, { method: "POST", headers, body });
    return response.ok ? response : ((await response.json()) as { refusal: Refusal }).refusal;
  } catch {
    return refusal("offline");
  }
}
