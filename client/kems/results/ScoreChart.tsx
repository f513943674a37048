import type { MatchView } from "../../protocol";
import { isKemps, WORD } from "../pieces/scoring";
import { SHAPES, scoreWords } from "../pieces/Team";

const [LEFT, RIGHT, TOP, BOTTOM] = [30, 284, 14, 160];
const MOST_GRID_LINES = 6;
const NUDGE = 3; // keeps level teams from hiding each other

export function ScoreChart({ match, history }: { match: MatchView; history: number[][] }) {
  const rounds = [match.scores.map(() => 0), ...history];
  const [low, high] = [Math.min(...rounds.flat()), Math.max(1, ...rounds.flat())];
  const x = (round: number) => LEFT + ((RIGHT - LEFT) * round) / (rounds.length - 1);
  const y = (points: number) => BOTTOM - ((BOTTOM - TOP) * (points - low)) / (high - low);
  const step = Math.ceil((high - low) / MOST_GRID_LINES);
  const grid = Array.from({ length: high - low + 1 }, (_, n) => low + n).filter(
    (n) => n % step === 0,
  );
  const label = match.scores.map((_, team) => scoreWords(match, team));
  return (
    <svg class="chart" viewBox="0 0 300 176" role="img" aria-label={label.join(". ")}>
      {grid.map((points) => (
        <g key={points}>
          <path class="grid" d={`M${LEFT} ${y(points)}H${RIGHT}`} />
          <text x={LEFT - 10} y={y(points) + 4}>
            {isKemps(match) ? WORD[-points - 1] : points}
          </text>
        </g>
      ))}
      {match.scores.map((_, team) => {
        const nudge = (team - (match.scores.length - 1) / 2) * NUDGE;
        const points = rounds.map((scores, round) => `${x(round)} ${y(scores[team] ?? 0) + nudge}`);
        return (
          <g data-team={team}>
            <path class="trail" pathLength={1} d={`M${points.join("L")}`} />
            <path
              class="tip"
              d={SHAPES[team]}
              transform={`translate(${points[points.length - 1]}) scale(.8)`}
            />
          </g>
        );
      })}
    </svg>
  );
}
