/** A round on a timeline: who held four and when, each call, and the close races. */

import { nameOf } from "../../game";
import type { Happening, MatchView, ResultView } from "../../protocol";
import { Name } from "../../ui/Face";
import { Icon, type IconName } from "../../ui/Icon";
import { cardName } from "../pieces/Card";
import { callNames } from "../pieces/scoring";
import { nameIn, playerIn, teamOf } from "../pieces/seats";
import { text } from "../text";

const PLAYS_FOR_MS = 3000;
const MOST_CAPTIONS = 7;

type Props = { match: MatchView; result: ResultView };

function iconOf({ kind, verdict, taken_back }: Happening): IconName {
  if (taken_back) return "turn";
  if (verdict) return verdict.points > 0 ? "check" : "close";
  return kind === "race" ? "camera" : "flag";
}

function caption(match: MatchView, happening: Happening): string {
  const { kind, seat, card, verdict, finish, taken_back, player } = happening;
  const name = player === null ? nameIn(match, seat) : nameOf(player);
  const second = finish?.behind[0];
  const margin = second && text().aheadOf(nameOf(second.player), second.margin_ms);
  if (verdict) {
    const accused = verdict.accused !== null && text().against(nameIn(match, verdict.accused));
    const outcome = verdict.points > 0 ? text().rightCall : text().wrongCall;
    const parts = [
      text().called(name, callNames(match)[verdict.call]),
      accused,
      taken_back ? text().takenBack : outcome,
      margin,
    ];
    return parts.filter(Boolean).join(" ");
  }
  if (kind === "race") return `${text().took(name, cardName(card ?? ""))}, ${margin}`;
  return kind === "four" ? text().gotFour(name) : text().brokeFour(name);
}

/** The latest of the calls and fours, and as many of the closest races as there is room for. */
function captioned(replay: Happening[]): Happening[] {
  const margin = ({ finish }: Happening) => finish?.behind[0]?.margin_ms ?? 0;
  const races = replay.filter(({ kind }) => kind === "race").sort((a, b) => margin(a) - margin(b));
  const others = replay.filter(({ kind }) => kind !== "race").reverse();
  const room = MOST_CAPTIONS - Math.min(races.length, 2);
  const chosen = [...others.slice(0, room), ...races].slice(0, MOST_CAPTIONS);
  return replay.filter((each) => chosen.includes(each));
}

export function Replay({ match, result: { replay, length_ms } }: Props) {
  const share = (ms: number) => Math.min(1, ms / Math.max(1, length_ms));
  const when = (ms: number) => ({ animationDelay: `${share(ms) * PLAYS_FOR_MS}ms` });
  const at = (ms: number) => ({ left: `${100 * share(ms)}%`, ...when(ms) });
  const lane = (seat: number) =>
    replay
      .filter((each) => each.seat === seat)
      .map((each, index, own) => {
        if (each.kind === "broken") return null;
        if (each.kind !== "four") {
          return (
            <i class="mark" data-icon={iconOf(each)} style={at(each.at_ms)}>
              <Icon name={iconOf(each)} />
            </i>
          );
        }
        const endMs = own.slice(index).find(({ kind }) => kind === "broken")?.at_ms ?? length_ms;
        const part = share(endMs) - share(each.at_ms);
        const size = { width: `${100 * part}%`, animationDuration: `${part * PLAYS_FOR_MS}ms` };
        return <i class="held" style={{ ...at(each.at_ms), ...size }} />;
      });
  return (
    <div class="replay" data-testid="timeline" data-seats={match.seats.length}>
      <div class="panel lanes" aria-hidden="true">
        {match.seats.map((_, seat) => (
          <div key={seat} data-team={teamOf(match, seat)}>
            <Name player={playerIn(match, seat)} />
            <span class="time">{lane(seat)}</span>
          </div>
        ))}
        <div class="quiet">
          <span />
          <small class="field">
            <span>{text().grip}</span>
            <span>{text().seconds(length_ms)}</span>
          </small>
        </div>
      </div>
      <ol class="panel captions">
        {captioned(replay).map((each) => (
          <li data-team={teamOf(match, each.seat)} style={when(each.at_ms)}>
            <b>{text().seconds(each.at_ms)}</b>
            <Icon name={iconOf(each)} />
            <span>{caption(match, each)}</span>
          </li>
        ))}
      </ol>
    </div>
  );
}
