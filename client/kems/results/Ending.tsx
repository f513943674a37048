import { useEffect, useState } from "preact/hooks";
import { device, party, tournament } from "../../game";
import { route } from "../../link/device";
import { Afterwards } from "../../lobby/Afterwards";
import { CornerCode, Invite } from "../../lobby/Invite";
import { BackHome } from "../../lobby/practice";
import { Standings } from "../../lobby/Standings";
import type { EndingView, KemsView, MatchView, OwnView, ResultView } from "../../protocol";
import { Button } from "../../ui/Button";
import { Confetti } from "../../ui/Confetti";
import { Face, GRIN } from "../../ui/Face";
import { News } from "../../ui/News";
import { Scrolling } from "../../ui/Scrolling";
import { openSheet, showSheet } from "../../ui/Sheet";
import { TakeBackSlip } from "../Controls";
import { PlayForReal } from "../coach/Coach";
import { isKemps, lettersOf, WORD } from "../pieces/scoring";
import { asLastPlayed, playerIn, seatsOf, teamName, teamOf } from "../pieces/seats";
import { whyWaiting } from "../pieces/turn";
import { beatMs } from "../play/announcements";
import { text } from "../text";
import { LookBack } from "./LookBack";
import { NextMatch } from "./NextMatch";
import { Hands, Verdict } from "./Result";

const VERDICT_STAYS_MS = 2500;
const LONG_HEADLINE = 32;
const ROWS_AT_AN_ENDING = 8;

type Props = { match: MatchView; ending: EndingView };
type Whole = Props & { game: KemsView; result: ResultView; own: OwnView | null };

/** The last round has its moment first. */
export function Ending({ game, match, ending, result, own }: Whole) {
  const [verdictSeen, setSeen] = useState(!result.verdict);
  useEffect(() => {
    const timer = setTimeout(() => setSeen(true), beatMs(match) + VERDICT_STAYS_MS);
    return () => clearTimeout(timer);
  }, []);
  const missing = game.players_missing ? text().missing(game.players_missing) : null;
  const isPractice = party().practice_for !== null;
  const celebrates = !own || ending.winners.includes(teamOf(match, own.seat));
  return (
    <div class={`page wide ${verdictSeen ? "ending" : "result"}`}>
      <Scrolling>
        {!verdictSeen ? (
          <>
            <Verdict match={asLastPlayed(match)} result={result} own={own} />
            <Hands match={asLastPlayed(match)} result={result} />
          </>
        ) : isPractice ? (
          <>
            <Winners match={match} ending={ending} />
            <p class="lead">{text().coach.done}</p>
            <Invite />
          </>
        ) : (
          <Aftermath game={game} match={match} ending={ending} result={result} own={own} />
        )}
      </Scrolling>
      <News>{missing ?? whyWaiting(game, device().player)}</News>
      {isPractice ? (
        <div class="row actions">
          <BackHome />
          <PlayForReal game={game} />
        </div>
      ) : (
        <div class="row actions">
          <Afterwards missing={missing} />
        </div>
      )}
      {route.role === "table" && <CornerCode />}
      {verdictSeen && celebrates && <Confetti />}
    </div>
  );
}

function Aftermath({ game, match, ending, result, own }: Whole) {
  return (
    <div class="aftermath">
      <div class="stack outcome-of-match">
        <Winners match={match} ending={ending} />
        <div class="row wrap centre">
          <Button class="small" data-testid="look-back" onPress={() => showSheet("look-back")}>
            {text().lookBack}
          </Button>
          {isKemps(match) && <TakeBackSlip match={match} small />}
        </div>
        {!tournament() && <NextMatch game={game} ending={ending} />}
      </div>
      <Standings most={ROWS_AT_AN_ENDING} />
      {openSheet.value === "look-back" && (
        <LookBack match={match} ending={ending} result={result} own={own} />
      )}
    </div>
  );
}

function Winners({ match, ending: { winners } }: Props) {
  const [first = 0] = winners;
  const teams = winners.map((team) => teamName(match, team));
  const allLevel = teams.length > 2 ? text().allLevel : text().draw(teams[0] ?? "", teams[1] ?? "");
  const draw =
    winners.length === match.scores.length ? allLevel : text().sharedWin(teams.join(" · "));
  const spelt = match.scores.flatMap((points, team) => (lettersOf(points) === WORD ? team : []));
  const headline = teams.length > 1 ? draw : text().win(teamName(match, first));
  return (
    <div
      class="winners"
      data-team={first}
      data-testid="winners"
      data-draw={teams.length > 1 || undefined}
    >
      {teams.length === 1 && (
        <div class="row centre">
          {seatsOf(match, first).map((seat) => (
            <Face key={seat} player={playerIn(match, seat)} expression={GRIN} />
          ))}
        </div>
      )}
      <h1 class="headline" data-long={headline.length > LONG_HEADLINE || undefined}>
        {headline}
        {isKemps(match) && spelt.length > 0 && (
          <small>{text().speltIt(spelt.map((team) => teamName(match, team)).join(" · "))}</small>
        )}
      </h1>
    </div>
  );
}
