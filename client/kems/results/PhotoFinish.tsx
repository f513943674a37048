import { nameOf, playerOf } from "../../game";
import type { MatchView, PhotoFinish } from "../../protocol";
import { Face, Name } from "../../ui/Face";
import { Icon } from "../../ui/Icon";
import { teamOfPlayer } from "../pieces/seats";
import { text } from "../text";

const LANES = 4;
const IN_A_LINE = 2;
const SHORTEST_SCALE_MS = 60;

/** One lane a finger. Each stands as far behind the line as it was late. */
export function PhotoFinishView({ match, finish }: { match: MatchView; finish: PhotoFinish }) {
  const lanes = [{ player: finish.winner, margin_ms: 0 }, ...finish.behind].slice(0, LANES);
  const scaleMs = Math.max(SHORTEST_SCALE_MS, ...lanes.map(({ margin_ms }) => margin_ms ?? 0));
  return (
    <div class="panel photo" data-testid="photo-finish">
      <h3>{text().photoFinish}</h3>
      {lanes.map(({ player, margin_ms }, place) => (
        <div key={player} class="lane" data-team={teamOfPlayer(match, player)}>
          <Name player={playerOf(player)} />
          <span class="track">
            <span style={{ width: `${100 - (75 * (margin_ms ?? 0)) / scaleMs}%` }}>
              <Face player={playerOf(player)} />
            </span>
          </span>
          <b>{marginWords(place, margin_ms)}</b>
        </div>
      ))}
      {finish.winner_arrived_later && (
        <p class="quiet">{text().arrivedLater(nameOf(finish.winner))}</p>
      )}
    </div>
  );
}

/** The same in one line, for where the table must stay in sight. */
export function RaceLine({ match, finish }: { match: MatchView; finish: PhotoFinish }) {
  const lanes = [{ player: finish.winner, margin_ms: 0 }, ...finish.behind].slice(0, IN_A_LINE);
  return (
    <div class="race-line" data-testid="photo-finish">
      <div class="row centre">
        <Icon name="camera" />
        <span class="unseen">{text().photoFinish}</span>
        {lanes.map(({ player, margin_ms }, place) => (
          <span key={player} class="row" data-team={teamOfPlayer(match, player)}>
            <Name player={playerOf(player)} />
            <b>{marginWords(place, margin_ms)}</b>
          </span>
        ))}
      </div>
      {finish.winner_arrived_later && <small>{text().arrivedLater(nameOf(finish.winner))}</small>}
    </div>
  );
}

function marginWords(place: number, ms: number | null): string {
  return place === 0 ? text().first : ms === null ? text().tooClose : `+${ms} ms`;
}
