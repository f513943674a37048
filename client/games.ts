import { codenames } from "./codenames";
import type { GameScreens } from "./game";
import { kems } from "./kems";

/** By the server's name for each. A game's screens are only ever given that game's view. */
export const GAMES: Record<string, GameScreens<never>> = { kems, codenames };
