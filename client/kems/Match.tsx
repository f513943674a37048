/** Picks the screen for the stage that the match is in. */

import type { ComponentChildren } from "preact";
import { leftHanded, lyingFlat } from "../device/preferences";
import { type Phase, usePhase } from "../game";
import { useReached } from "../link/clock";
import type { KemsView, MatchView } from "../protocol";
import { Bar, Logo } from "../ui/Bar";
import { useAnnouncements } from "./announcements";
import { Ending } from "./Ending";
import { Flights } from "./Flights";
import { Moments } from "./Moments";
import { Paused } from "./Paused";
import { PhonePlay } from "./PhonePlay";
import { RoundOver } from "./Result";
import { SignChoice, SignsAwaited } from "./Signs";
import { teamOf } from "./seats";
import { TablePlay } from "./TablePlay";
import { Scores } from "./Team";
import { text } from "./text";

type Props = { game: KemsView };

const PHASES: Record<KemsView["stage"], Phase> = {
  lobby: "lobby",
  signs: "signs",
  play: "waiting",
  round_over: "round-over",
  match_over: "match-over",
};

function useMatch(game: KemsView): { match: MatchView; gripped: boolean } {
  const match = game.match as MatchView;
  const gripped = useReached(match.play?.grip_ms);
  const lastCall = match.play?.last_call_ms != null && match.play.grip_ms === null;
  usePhase(match.pause ? "paused" : gripped || lastCall ? "playing" : PHASES[game.stage]);
  useAnnouncements(game, gripped);
  return { match, gripped };
}

function stageOf(game: KemsView, match: MatchView, play: ComponentChildren): ComponentChildren {
  if (match.pause) return <Paused match={match} reason={match.pause} />;
  if (match.ending && match.result) {
    return <Ending match={match} ending={match.ending} result={match.result} />;
  }
  if (match.result) return <RoundOver match={match} result={match.result} own={game.own} />;
  if (match.play) return play;
  return game.own ? <SignChoice match={match} own={game.own} /> : <SignsAwaited match={match} />;
}

export function Phone({ game }: Props) {
  const { match, gripped } = useMatch(game);
  const play = match.play && (
    <PhonePlay
      key={match.round}
      match={match}
      play={match.play}
      own={game.own}
      gripped={gripped}
      relaxed={game.settings.pace === "relaxed"}
    />
  );
  return (
    <main class="screen kems phone" data-left-handed={leftHanded.value || undefined}>
      <Bar>
        <Scores match={match} ours={game.own ? teamOf(match, game.own.seat) : undefined} />
      </Bar>
      {stageOf(game, match, play)}
      <Flights />
    </main>
  );
}

export function Table({ game }: Props) {
  const { match, gripped } = useMatch(game);
  const play = match.play && <TablePlay match={match} play={match.play} gripped={gripped} />;
  return (
    <main class="screen kems table" data-flat={lyingFlat.value || undefined}>
      <Bar>
        <div class="wide-only">
          <Logo />
        </div>
        <Scores match={match} />
        <span class="quiet wide-only goal">{text().goal(game.settings.target)}</span>
      </Bar>
      {stageOf(game, match, play)}
      <Flights />
      <Moments match={match} gripped={gripped} />
    </main>
  );
}
