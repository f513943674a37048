import type { MatchView } from "../protocol";
import { teamName } from "./seats";
import { text } from "./text";

export const SHAPES = [
  "M0-9L10 8H-10z",
  "M0-9A9 9 0 1 0 .1-9z",
  "M-8-8H8V8H-8z",
  "M0-10L10 0 0 10-10 0z",
  "M0-10L3-3.5 10-3 5 2 6.5 9 0 5.5-6.5 9-5 2-10-3-3-3.5z",
];

export function TeamMark({ team }: { team: number }) {
  return (
    <svg class="team-mark" viewBox="-10 -10 20 20" data-team={team} aria-hidden="true">
      <path d={SHAPES[team]} />
    </svg>
  );
}

export function signed(points: number): string {
  return points > 0 ? `+${points}` : `${points}`;
}

export function Scores({ match, ours }: { match: MatchView; ours?: number }) {
  return (
    <div class="scores">
      {match.scores.map((points, team) => (
        <span
          class="score"
          role="img"
          aria-label={text().score(teamName(match, team), points)}
          data-testid="score"
          data-points={points}
          data-team={team}
          data-ours={team === ours || undefined}
        >
          <TeamMark team={team} />
          <b key={points}>{points}</b>
        </span>
      ))}
    </div>
  );
}
