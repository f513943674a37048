import { party } from "../game";
import { tellGame, tellParty } from "../tell";

export function canTryAlone(): boolean {
  const { players, bot_level, tempo } = party();
  return tempo === "lobby" && bot_level !== null && players.length === 0;
}

export async function playWithBots(): Promise<void> {
  const { refusal } = await tellParty("add_bots", { fill: true });
  if (!refusal) await tellGame("start");
}
