/** Asking the server for something, and telling the player in words when the answer is no. */

import { nameOf, party, playerOf } from "./game";
import { route } from "./link/device";
import { ask, refusal } from "./link/socket";
import type { PartyActions, Refusal, Reply } from "./protocol";
import { text } from "./text";
import { say } from "./ui/News";

/** A sentence, null for a refusal not worth one, or undefined to leave it to the shell. */
type Explain<Name> = (refusal: Refusal, action: Name) => string | null | undefined;

export function explain({ code, player }: Refusal): string {
  const sentences: Record<string, string | undefined> = text().refusals(
    player !== null && playerOf(player) ? nameOf(player) : "",
  );
  return sentences[code] ?? text().refusals("").server_error;
}

export function teller<Actions>(to: string, explainOwn?: Explain<keyof Actions>) {
  return async <Name extends keyof Actions & string>(
    name: Name,
    args: Actions[Name] & object,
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

export const tellParty = teller<PartyActions>("party");

/** The actions that every game takes. */
export function tellGame(action: "start" | "stop") {
  return teller<Record<typeof action, object>>(party().game)(action, {});
}

export type Hosted = { code: string; key: string | null };

/** For what the socket cannot do. Only a page with that table's key may. With no body it reads. */
export async function askAsHost(
  path: string,
  body?: BodyInit,
  { code, key }: Hosted = { code: party().code, key: route.key },
): Promise<Response | Refusal> {
  try {
    const request = {
      method: body === undefined ? "GET" : "POST",
      headers: { "X-Host-Key": key ?? "" },
      body,
      keepalive: path === "pass/end", // It is also sent as the page closes.
    };
    const response = await fetch(`/host/${code}/${path}`, request);
    return response.ok ? response : ((await response.json()) as { refusal: Refusal }).refusal;
  } catch {
    return refusal("offline");
  }
}
