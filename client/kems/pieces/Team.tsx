import type { MatchView } from "../../protocol";
import { Name } from "../../ui/Face";
import { text } from "../text";
import { isKemps, lettersOf } from "./scoring";
import { playerIn, seatsOf, teamName } from "./seats";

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

export function scoreWords(match: MatchView, team: number): string {
  const points = match.scores[team] ?? 0;
  const score = isKemps(match) ? lettersOf(points) || text().noLetters : `${points}`;
  return `${teamName(match, team)}: ${score}`;
}

/** With `named`, as on the table, each score carries its pair's names. */
export function Scores({
  match,
  ours,
  named,
}: {
  match: MatchView;
  ours?: number;
  named?: boolean;
}) {
  return (
    <div class="scores" data-teams={match.scores.length} data-rules={match.rules}>
      {match.scores.map((points, team) => (
        <span
          class="score"
          role="img"
          aria-label={scoreWords(match, team)}
          data-testid="score"
          data-points={points}
          data-team={team}
          data-ours={team === ours || undefined}
        >
          <TeamMark team={team} />
          {named && (
            <span class="score-names">
              {seatsOf(match, team).map((seat) => (
                <Name key={seat} player={playerIn(match, seat)} />
              ))}
            </span>
          )}
          <b key={points}>{isKemps(match) ? lettersOf(points) || "–" : points}</b>
        </span>
      ))}
    </div>
  );
}
