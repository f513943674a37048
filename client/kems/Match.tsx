/** Picks the screen for the stage that the match is in. */

import type { ComponentChildren } from "preact";
import { leftHanded, lyingFlat } from "../device/preferences";
import { may, type Phase, usePhase } from "../game";
import { useReached } from "../link/clock";
import { CornerCode } from "../lobby/Invite";
import type { KemsView, MatchView, OwnView } from "../protocol";
import { Bar } from "../ui/Bar";
import { isTeaching, Teaching, useCoach, Welcome } from "./coach/Coach";
import { PhonePlay, TakeBack } from "./phone/PhonePlay";
import { atMatchPoint, goalOf } from "./pieces/scoring";
import { playerIn, teamOf } from "./pieces/seats";
import { Scores } from "./pieces/Team";
import { watchersHint } from "./pieces/turn";
import { beatMs, useAnnouncements } from "./play/announcements";
import { looksUp, trailing, turnsOf, whereToLook, whyOnPhones } from "./play/EyesUp";
import { Flights } from "./play/Flights";
import { Paused } from "./play/Paused";
import { Ending } from "./results/Ending";
import { moodOf, RoundOver } from "./results/Result";
import { SignChoice, SignsAwaited } from "./signs/Signs";
import { TablePlay } from "./table/TablePlay";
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
  const gripped = useReached(trailing(match.play?.grip_ms, looksUp(game)));
  const lastCall = match.play?.last_call_ms != null && match.play.grip_ms === null;
  usePhase(match.pause ? "paused" : gripped || lastCall ? "playing" : PHASES[game.stage]);
  useAnnouncements(game, gripped);
  return { match, gripped };
}

function stageOf(game: KemsView, own: OwnView | null, play: ComponentChildren): ComponentChildren {
  const match = game.match as MatchView;
  const { pause, ending, result } = match;
  if (pause && own && isTeaching()) return <Teaching match={match} own={own} />;
  if (pause) return <Paused game={game} match={match} />;
  if (ending && result) {
    return <Ending game={game} match={match} ending={ending} result={result} own={own} />;
  }
  if (result) return <RoundOver game={game} match={match} result={result} own={own} />;
  if (match.play) return play;
  if (own && game.settings.coached) return <Welcome own={own} />;
  if (own) return <SignChoice match={match} own={own} hint={whereToLook(game)} />;
  return <SignsAwaited match={match} hint={game.own ? null : watchersHint(game)} />;
}

/** Whatever would give the verdict away waits for this. */
const beatOf = (match: MatchView) => ({
  "--beat": `${match.result?.verdict ? beatMs(match) : 0}ms`,
});

export function Phone({ game }: Props) {
  const { match, gripped } = useMatch(game);
  useCoach(game);
  const botPlays = game.own && playerIn(match, game.own.seat)?.stand_in;
  const own = botPlays ? null : game.own;
  const play = match.play && (
    <PhonePlay
      key={match.round}
      match={match}
      play={match.play}
      own={game.own}
      gripped={gripped}
      relaxed={game.settings.pace === "relaxed"}
      guess={game.guess}
      zones={looksUp(game) ? { turns: turnsOf(game), flat: game.table_screen === "flat" } : null}
      whyOnPhones={whyOnPhones(game)}
      watching={game.own ? null : watchersHint(game)}
    />
  );
  return (
    <main
      class="screen kems phone"
      style={beatOf(match)}
      data-left-handed={leftHanded.value || undefined}
      data-outcome={moodOf(match, own)}
    >
      <Bar>
        <Scores match={match} ours={game.own ? teamOf(match, game.own.seat) : undefined} />
      </Bar>
      {stageOf(game, own, play)}
      {may("use_key") && <CornerCode />}
      {botPlays && (match.pause || !match.play) && <TakeBack />}
      <Flights />
    </main>
  );
}

export function Table({ game }: Props) {
  const { match, gripped } = useMatch(game);
  const play = match.play && (
    <TablePlay match={match} play={match.play} gripped={gripped} whyOnPhones={whyOnPhones(game)} />
  );
  const isMatchPoint = match.play && atMatchPoint(game).length > 0;
  return (
    <main class="screen kems table" style={beatOf(match)} data-flat={lyingFlat.value || undefined}>
      <Bar>
        <Scores match={match} named />
        <span class={`wide-only goal ${isMatchPoint ? "match-point" : "quiet"}`}>
          {isMatchPoint ? text().matchPoint(null, false) : goalOf(game)}
        </span>
      </Bar>
      {stageOf(game, null, play)}
      <Flights />
    </main>
  );
}
