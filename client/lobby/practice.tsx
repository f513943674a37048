/** Trying the game alone, on a table of one's own. */

import { useEffect } from "preact/hooks";
import { device, type GameScreens, may, party, withoutPhones } from "../game";
import { route } from "../link/device";
import { status } from "../link/socket";
import { tellGame, tellParty } from "../tell";
import { text } from "../text";
import { NoLink } from "./NoLink";
import { lastName, sendable } from "./Person";

export function canTryAlone(): boolean {
  const { players, tempo, crowd, bot_level } = party();
  const isEmpty = players.length + withoutPhones().length === 0;
  // Practice is against bots, so a game that has none offers none.
  return may("practise") && tempo === "lobby" && !crowd && isEmpty && bot_level !== null;
}

/** Leaves this page, unless it is refused. */
export async function tryAlone(from: "join" | "table" = route.role === "table" ? "table" : "join") {
  const { path, refusal } = await tellParty("open_practice", {});
  if (path) location.assign(`${path}?from=/${from}/${route.code}`);
  return refusal;
}

export async function watchBots(): Promise<void> {
  const { refusal } = await tellParty("add_bots", { fill: true });
  if (!refusal) await tellGame("start");
}

/** In place of the name form and the lobby. */
export function SettingUp({ screens }: { screens: GameScreens<never> }) {
  const { player } = device();
  const join = async () => {
    const { refusal } = await tellParty("join", {
      name: sendable(lastName.value || text().soloName),
    });
    if (refusal?.code.startsWith("name_")) tellParty("join", { name: text().soloName });
  };
  const online = status.value === "online";
  useEffect(() => void (online && player === null && join()), [player, online]);
  useEffect(
    () => void (online && player !== null && screens.practise?.()),
    [player, online, screens],
  );
  return <NoLink />;
}

export function BackHome({ primary }: { primary?: boolean }) {
  const path = route.cameFrom ?? `/join/${party().practice_for}`;
  return (
    <a class={`button ${primary ? "primary" : ""}`} data-testid="to-real-table" href={path}>
      {text().toRealTable}
    </a>
  );
}
