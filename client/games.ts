import { effect, signal } from "@preact/signals";
import { codenames } from "./codenames/cover";
import { duet } from "./duet/cover";
import type { GameCover, GameScreens } from "./game";
import { kems } from "./kems/cover";
import { fetchWords } from "./language";
import { orReload } from "./link/fetching";
import { view } from "./link/socket";

/** By the server's name for each. A game's screens are only ever given that game's view. */
export const GAMES: Record<string, GameCover> = { kems, codenames, duet };
export const fetched = signal<Record<string, GameScreens<never>>>({});
const asked = new Set<string>();

async function fetchGame(name: string): Promise<void> {
  const cover = GAMES[name];
  if (!cover || asked.has(name)) return;
  asked.add(name);
  const { screens } = await orReload(cover.fetch());
  await fetchWords();
  fetched.value = { ...fetched.value, [name]: screens };
}

// As soon as the table's game is known, which for a phone is while its owner types a name.
effect(() => void fetchGame(view.value?.party.game ?? ""));
