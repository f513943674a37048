/** A round's end: the call, the hands turned one by one, and then the verdict. */

import { useEffect, useState } from "preact/hooks";
import { device, namesOf } from "../../game";
import { useSecondsLeft } from "../../link/clock";
import { route } from "../../link/device";
import { CornerCode } from "../../lobby/Invite";
import type { JudgedCall, KemsView, MatchView, OwnView, ResultView } from "../../protocol";
import { Button } from "../../ui/Button";
import { Face, GRIN, Name } from "../../ui/Face";
import { Icon } from "../../ui/Icon";
import { News } from "../../ui/News";
import { Scrolling } from "../../ui/Scrolling";
import { TakeBackSlip } from "../Controls";
import { byRank, Card, Cards } from "../pieces/Card";
import { losersOf } from "../pieces/scoring";
import { nameIn, partnerOf, playerIn, seatsOf, teamOf } from "../pieces/seats";
import { TeamMark } from "../pieces/Team";
import { watchersHint } from "../pieces/turn";
import {
  callWords,
  FIRST_HAND_MS,
  matchPointWords,
  turnMs,
  verdictWords,
} from "../play/announcements";
import { DealNow, SignChoice } from "../signs/Signs";
import { tell } from "../tell";
import { text } from "../text";
import { Latecomers } from "./Latecomers";
import { RaceLine } from "./PhotoFinish";
import { Replay } from "./Replay";

/** A television has nobody to press the button. */
const REPLAY_AFTER_MS = 8000;

type Props = { match: MatchView; result: ResultView; own: OwnView | null };

function useNextRound({ next_round_ms, awaits_sign }: ResultView): string {
  const seconds = useSecondsLeft(next_round_ms);
  if (awaits_sign) return text().awaitsSign;
  if (seconds === null) return text().nextRoundWhenReady;
  return seconds ? text().nextRoundIn(seconds) : text().nextRoundSoon;
}

export function RoundOver({ game, match, result, own }: Props & { game: KemsView }) {
  const nextRound = useNextRound(result);
  const [replaying, replay] = useState<boolean | null>(null);
  const onTable = route.role === "table";
  const canReplay = result.replay.length > 0;
  useEffect(() => {
    const timer = setTimeout(() => replay((chosen) => chosen ?? onTable), REPLAY_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);
  if (own && !(own.agreed && own.partner_agreed)) {
    return <SignChoice match={match} own={own} hint={result.awaits_sign ? null : nextRound} />;
  }
  const matchPoint = matchPointWords(game);
  return (
    <div class="page wide result">
      <Scrolling>
        <Verdict match={match} result={result} own={own} />
        {matchPoint && (
          <p class="match-point on-the-beat" data-testid="match-point">
            {matchPoint}
          </p>
        )}
        {replaying && canReplay ? (
          <Replay match={match} result={result} />
        ) : (
          <Hands match={match} result={result} />
        )}
        <div class="row wrap centre">
          <Latecomers match={match} />
          {canReplay && (
            <Button class="small" data-testid="replay" onPress={() => replay(!replaying)}>
              {replaying ? text().theHands : text().replay}
            </Button>
          )}
          <TakeBackSlip match={match} small />
        </div>
      </Scrolling>
      <News>{(game.own || onTable ? null : watchersHint(game)) ?? nextRound}</News>
      {own ? (
        <GetReady match={match} own={own} />
      ) : (
        <div class="awaiting">
          <DealNow />
        </div>
      )}
      {onTable && <CornerCode />}
    </div>
  );
}

function GetReady({ match, own }: { match: MatchView; own: OwnView }) {
  const redraw = own.sign.gestures.length ? "gestures" : "suggestion";
  const waiting = device().controls ? (
    <DealNow />
  ) : (
    <p class="quiet centre">{text().awaitOthers}</p>
  );
  return (
    <div class="row actions">
      <Button onPress={() => tell("change_sign", { to: redraw })}>{text().changeSign}</Button>
      {match.seats[own.seat]?.ready ? (
        waiting
      ) : (
        <Button
          class="primary"
          data-testid="ready"
          onPress={() => tell("ready", { sign_version: own.sign_version })}
        >
          {text().ready}
        </Button>
      )}
    </div>
  );
}

/** In Kemps the call that ended the round can be the slip that is taken back. */
const wasASlip = (match: MatchView, { points }: JudgedCall) =>
  points < 0 && match.last_wrong_call?.taken_back;

function why(match: MatchView, verdict: JudgedCall): string {
  if (!wasASlip(match, verdict)) return verdictWords(match, verdict);
  return text().slipTakenBack(nameIn(match, verdict.seat), null);
}

/** How the round went for this phone's pair. */
function outcomeOf(match: MatchView, own: OwnView | null): "won" | "lost" | undefined {
  const verdict = match.result?.verdict;
  if (!own || !verdict || wasASlip(match, verdict)) return undefined;
  return losersOf(match, verdict).includes(teamOf(match, own.seat)) ? "lost" : "won";
}

/** The same, or at the end how the match went. */
export function moodOf(match: MatchView, own: OwnView | null): "won" | "lost" | undefined {
  if (match.pause || !own) return undefined;
  if (!match.ending) return outcomeOf(match, own);
  const { winners } = match.ending;
  if (!winners.includes(teamOf(match, own.seat))) return "lost";
  return winners.length < match.scores.length ? "won" : undefined;
}

export function Verdict({ match, result: { verdict, finish, guessed_right }, own }: Props) {
  const outcome = outcomeOf(match, own);
  return (
    <div
      class="verdict"
      data-testid="verdict"
      data-team={verdict ? teamOf(match, verdict.seat) : undefined}
    >
      <div class="row centre">
        {verdict && (
          <Face
            player={playerIn(match, verdict.seat)}
            expression={verdict.points > 0 ? GRIN : undefined}
          />
        )}
        <h1 class="headline">{verdict ? callWords(match, verdict) : text().blankRound}</h1>
      </div>
      <div class="on-the-beat">
        {outcome && (
          <strong class="outcome" data-testid="outcome" data-outcome={outcome}>
            {text().outcomes[outcome]}
          </strong>
        )}
        <p class="lead">{verdict ? why(match, verdict) : text().blankRoundWhy}</p>
        {finish && <RaceLine match={match} finish={finish} />}
        {guessed_right.length > 0 && (
          <p class="quiet clamp">{text().guessedRight(namesOf(guessed_right))}</p>
        )}
      </div>
    </div>
  );
}

export function Hands({ match, result }: Omit<Props, "own">) {
  const { verdict } = result;
  // The pair that the call was about comes first on the page, and is turned last.
  const named = verdict && (verdict.accused ?? partnerOf(match, verdict.seat));
  const first = named === null ? 0 : teamOf(match, named);
  const teams = match.scores.map((_, step) => (first + step) % match.scores.length);
  const turned = teams.flatMap((team) => seatsOf(match, team)).filter((seat) => seat !== named);
  const inTurn = [...turned.reverse(), named];
  return (
    <div class="teams" data-teams={match.scores.length}>
      {teams.map((team) => (
        <div class="panel shown-pair" data-team={team}>
          {seatsOf(match, team).map((seat) => (
            <ShownHand
              key={seat}
              match={match}
              result={result}
              seat={seat}
              turn={inTurn.indexOf(seat)}
            />
          ))}
        </div>
      ))}
    </div>
  );
}

function ShownHand({
  match,
  result,
  seat,
  turn,
}: Omit<Props, "own"> & { seat: number; turn: number }) {
  const heldMs = result.four_held_ms[seat] ?? null;
  const player = playerIn(match, seat);
  const cards = byRank(result.hands[seat] ?? []);
  return (
    <div
      class="shown-hand"
      data-testid="shown-hand"
      data-four={heldMs !== null || undefined}
      style={{ "--turn": `${FIRST_HAND_MS + turn * turnMs(match)}ms` }}
    >
      <Face player={player} />
      <div>
        <span class="row">
          <TeamMark team={teamOf(match, seat)} />
          <Name player={player} />
          {match.seats[seat]?.ready && !player?.bot && <Icon name="check" />}
        </span>
        {heldMs !== null && <small>{text().heldFour(text().seconds(heldMs))}</small>}
      </div>
      <span class="turning">
        <span class="cards">
          {cards.map(() => (
            <Card card={null} />
          ))}
        </span>
        <Cards cards={cards} />
      </span>
    </div>
  );
}
