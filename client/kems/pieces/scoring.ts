/** What a score means, by the written rules or by those of Kemps. */

import type { JudgedCall, KemsView, MatchView } from "../../protocol";
import { text as shell } from "../../text";
import { text } from "../text";
import { teamOf } from "./seats";

export const WORD = "KEMPS";

export const isKemps = (match: MatchView) => match.rules === "kemps";
export const callNames = (match: MatchView) => text().calls[match.rules];

/** A Kemps score is the letters taken, below zero. */
export const lettersOf = (points: number) => WORD.slice(0, -points);

export function signed(points: number): string {
  return points > 0 ? `+${points}` : `${points}`;
}

/** The teams that a call was bad news for. */
export function losersOf(match: MatchView, { seat, accused, points }: JudgedCall): number[] {
  const caller = teamOf(match, seat);
  if (points < 0) return [caller];
  if (isKemps(match) && accused !== null) return [teamOf(match, accused)];
  return match.scores.map((_, team) => team).filter((team) => team !== caller);
}

/** The teams that one more point would make winners, or one more letter would finish. */
export function atMatchPoint({ match, stage }: KemsView): number[] {
  if (!match || stage === "match_over" || match.round === 0) return [];
  const brink = isKemps(match) ? 1 - WORD.length : match.target && match.target - 1;
  return match.scores.flatMap((points, team) => (brink && points === brink ? team : []));
}

export function goalOf({ match, settings: { rules, target } }: KemsView): string {
  if (match?.kind === "timed" || match?.kind === "last_deal") return "";
  const goal = rules === "kemps" ? text().kempsGoal : text().goal(match ? match.target : target);
  return match?.kind === "final" ? `${shell().crowd.final} · ${goal}` : goal;
}
