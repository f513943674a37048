/** The four things a card can be. Each has a colour, a mark and a portrait of its own. */

import { may } from "../game";
import { route } from "../link/device";
import type { CodenamesBoardView, CodenamesCard, CodenamesSeat, CodenamesView } from "../protocol";

export type Team = CodenamesSeat["team"];
export type Role = NonNullable<CodenamesCard["role"]>;
export type InPlay = { game: CodenamesView; board: CodenamesBoardView };

export const TEAMS: Team[] = ["red", "blue"];

/** The id of whoever points on the table screen. */
export const TABLE = 0;

export const isHostsTable = () => route.role === "table" && may("use_key");

/** The host's table screen acts for the team, and for a spymaster with no phone. */
export const asSeenHere = (game: CodenamesView): CodenamesView =>
  isHostsTable() ? { ...game, may: game.table_may } : game;

/** The id that this screen points under, if it ever points. */
export const fingerOf = ({ me, table_guesses }: CodenamesView): number | null =>
  me?.player ?? (table_guesses && isHostsTable() ? TABLE : null);

export const spymasterOf = ({ seats }: CodenamesView, team: Team) =>
  seats.find((seat) => seat.team === team && seat.role === "spymaster");

export const other = (team: Team): Team => (team === "red" ? "blue" : "red");

const MARKS: Record<Role, string> = {
  red: "M0-9L10 8H-10z",
  blue: "M0-9A9 9 0 1 0 .1-9z",
  bystander: "M-9-3H9V3H-9z",
  assassin: "M-9-5l4-4 5 5 5-5 4 4-5 5 5 5-4 4-5-5-5 5-4-4 5-5z",
};

const SPY =
  "M12 3l8 2 8-2 3 10 7 3H2l7-3zM9 18h22v2q-1 5-6 5l-5-4-5 4q-5 0-6-5zM1 40l5-13 14 9 14-9 5 13z";
const PORTRAITS: Record<Role, string> = {
  red: SPY,
  blue: SPY,
  bystander: "M20 4a10 10 0 1 0 .1 0zM4 40c0-17 32-17 32 0z",
  assassin:
    "M20 2C1 2 0 24 10 29v8h5v-4h2v4h6v-4h2v4h5v-8C40 24 39 2 20 2zM13 15a4.5 4.5 0 1 0 .1 0zM27 15a4.5 4.5 0 1 0 .1 0zM20 23l3 6h-6z",
};

export function Mark({ of }: { of: Role }) {
  return (
    <svg class="cn-mark" viewBox="-10 -10 20 20" data-side={of} aria-hidden="true">
      <path d={MARKS[of]} />
    </svg>
  );
}

export function Portrait({ of }: { of: Role }) {
  return (
    <svg class="cn-portrait" viewBox="0 0 40 40" aria-hidden="true">
      <path d={PORTRAITS[of]} fill-rule="evenodd" />
    </svg>
  );
}
