/** Seats run clockwise. With n of them, seat s and the one opposite are team s mod n/2. */

import { nameOf, namesOf, playerOf } from "../../game";
import type { MatchView, OwnView, PlayerView, PlayView } from "../../protocol";

export const teamOf = (match: MatchView, seat: number): number => seat % match.scores.length;

export const seatsOf = (match: MatchView, team: number): number[] => [team, partnerOf(match, team)];

export function partnerOf(match: MatchView, seat: number): number {
  return (seat + match.scores.length) % match.seats.length;
}

/** Clockwise from the player's left. A watcher gets every seat. */
export function rivalsOf(match: MatchView, own: OwnView | null): number[] {
  const seats = match.seats.map((_, step) => ((own?.seat ?? 0) + step) % match.seats.length);
  return seats.filter((seat) => !own || teamOf(match, seat) !== teamOf(match, own.seat));
}

export function playerIn(match: MatchView, seat: number): PlayerView | undefined {
  return playerOf(idIn(match, seat));
}

/** In a result, someone who has left keeps their name. */
function idIn(match: MatchView, seat: number): number | null {
  return (match.result ? match.seats[seat]?.held_by : match.seats[seat]?.player) ?? null;
}

/** With the seats as they were in its last round. A substitute may have come since. */
export function asLastPlayed(match: MatchView): MatchView {
  const seats = match.seats.map((seat, number) => ({
    ...seat,
    held_by: match.result?.players[number] ?? seat.held_by,
  }));
  return { ...match, seats };
}

export function nameIn(match: MatchView, seat: number | null): string {
  return nameOf(idIn(match, seat ?? -1));
}

export function teamName(match: MatchView, team: number): string {
  return namesOf(seatsOf(match, team).map((seat) => idIn(match, seat)));
}

export function teamOfPlayer(match: MatchView, player: number): number {
  return teamOf(
    match,
    match.seats.findIndex((seat) => seat.held_by === player),
  );
}

/** A seat's place on a round table, from -1 to 1 each way. The first is at the bottom left. */
export function placeOf(seat: number, seats: number): { x: number; y: number } {
  const angle = 2 * Math.PI * ((seat + (seats === 4 ? 0.5 : 0)) / seats);
  return { x: -Math.sin(angle), y: Math.cos(angle) };
}

/** The edge of the table screen at which that player sits. */
export function sideOf(seat: number, seats: number): "near" | "left" | "far" | "right" {
  const { x, y } = placeOf(seat, seats);
  return Math.abs(x) > 0.9 ? (x < 0 ? "left" : "right") : y < 0 ? "far" : "near";
}

export function position({ x, y }: { x: number; y: number }): { left: string; top: string } {
  return { left: `${50 + 50 * x}%`, top: `${50 + 50 * y}%` };
}

/** What a phone knows during a round. A watcher has no `own`. */
export type InPlay = {
  match: MatchView;
  play: PlayView;
  own: OwnView | null;
  gripped: boolean;
  relaxed: boolean;
  guess: number | null;
  /** With eyes up: how the zones are turned, and whether the player may turn them. */
  zones: { turns: number; flat: boolean } | null;
};
export type Playing = InPlay & { own: OwnView };
