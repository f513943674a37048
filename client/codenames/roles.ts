/** The teams, and what this screen is to them. */

import { may } from "../game";
import { route } from "../link/device";
import type { CodenamesBoardView, CodenamesSeat, CodenamesView } from "../protocol";
import { TABLE } from "../wordgames/tell";

export type Team = CodenamesSeat["team"];
export type InPlay = { game: CodenamesView; board: CodenamesBoardView };

export const TEAMS: Team[] = ["red", "blue"];

export const isHostsTable = () => route.role === "table" && may("use_key");

/** The host's table screen acts for the team, and for a spymaster with no phone. */
export const asSeenHere = (game: CodenamesView): CodenamesView =>
  isHostsTable() ? { ...game, may: game.table_may } : game;

/** The id that this screen points under, if it ever points. */
export const fingerOf = ({ me, table_guesses }: CodenamesView): number | null =>
  me?.player ?? (table_guesses && isHostsTable() ? TABLE : null);

/** The order in which the key's colours are listed for that team's spymaster. */
export const rolesFor = (team: Team) => [team, "assassin", other(team), "bystander"] as const;

export const spymasterOf = ({ seats }: CodenamesView, team: Team) =>
  seats.find((seat) => seat.team === team && seat.role === "spymaster");

export const other = (team: Team): Team => (team === "red" ? "blue" : "red");
