import { nameOf } from "../game";
import type { DuetBoardView, DuetSeat, DuetView } from "../protocol";
import { text } from "./text";

export type Side = DuetSeat["side"];
export type InPlay = { game: DuetView; board: DuetBoardView };

export const SIDES: Side[] = ["sun", "moon"];

export const other = (side: Side): Side => (side === "sun" ? "moon" : "sun");

export const playersOn = ({ seats }: DuetView, side: Side) =>
  seats.flatMap((seat) => (seat.side === side ? seat.player : []));

/** A side of one goes by that player's name. */
export function sideName(game: DuetView, side: Side): string {
  const players = playersOn(game, side);
  return players.length === 1 ? nameOf(players[0]) : text().sides[side];
}
