import { party } from "../game";
import { ordersTo, tellParty } from "../link/orders";

type Shared = { start: Record<string, never>; stop: Record<string, never> };

/** The orders that every game takes. */
export function tellGame(order: keyof Shared) {
  return ordersTo<Shared>(party().game)(order, {});
}

export function canTryAlone(): boolean {
  const { players, bot_level, tempo } = party();
  return tempo === "lobby" && bot_level !== null && players.length === 0;
}

export async function playWithBots(): Promise<void> {
  const { refusal } = await tellParty("add_bots", { fill: true });
  if (!refusal) await tellGame("start");
}
