import { useEffect, useState } from "preact/hooks";
import { device, nameOf, party, tournament } from "../../game";
import { route } from "../../link/device";
import { Afterwards } from "../../lobby/Afterwards";
import { CornerCode, Invite } from "../../lobby/Invite";
import { BackHome } from "../../lobby/practice";
import { Standings } from "../../lobby/Standings";
import type { Award, EndingView, KemsView, MatchView, OwnView, ResultView } from "../../protocol";
import { tellGame } from "../../tell";
import { Button } from "../../ui/Button";
import { Confetti } from "../../ui/Confetti";
import { Face, GRIN } from "../../ui/Face";
import { Choice } from "../../ui/fields";
import { Icon } from "../../ui/Icon";
import { News } from "../../ui/News";
import { Scrolling } from "../../ui/Scrolling";
import { TakeBackSlip } from "../Controls";
import { isKemps, lettersOf, WORD } from "../pieces/scoring";
import { playerIn, seatsOf, teamName, teamOf } from "../pieces/seats";
import { TeamMark } from "../pieces/Team";
import { whyWaiting } from "../pieces/turn";
import { beatMs } from "../play/announcements";
import { signWords } from "../signs/Signs";
import { tell } from "../tell";
import { text } from "../text";
import { NextMatch } from "./NextMatch";
import { Replay } from "./Replay";
import { Hands, Verdict } from "./Result";
import { ScoreChart } from "./ScoreChart";

const VERDICT_STAYS_MS = 2500;
const LONG_HEADLINE = 32;
const AWARD_ICONS = { quickest: "bolt", closest: "flag", unnoticed: "clock" } as const;

type Props = { match: MatchView; ending: EndingView };
type Tab = "match" | "round" | "replay";
type Whole = Props & { game: KemsView; result: ResultView; own: OwnView | null };

/** The last round has its moment first. The buttons are there from the start. */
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
            <Verdict match={match} result={result} own={own} />
            <Hands match={match} result={result} />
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
          <Button data-testid="start" onPress={() => tellGame("start")}>
            {text().coach.again}
          </Button>
          <BackHome primary />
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
  const [tab, choose] = useState<Tab>("match");
  return (
    <div class="aftermath">
      <Winners match={match} ending={ending} />
      <RevealSign match={match} ending={ending} own={own} />
      {!tournament() && <NextMatch game={game} ending={ending} />}
      <div class="stack looking-back">
        <div class="row wrap centre">
          <Choice
            bare
            label={text().show}
            value={tab}
            options={[
              ["match", text().theMatch],
              ["round", text().lastRound],
              ...(result.replay.length ? [["replay", text().replay] as [Tab, string]] : []),
            ]}
            onChange={choose}
          />
          {isKemps(match) && <TakeBackSlip match={match} small />}
        </div>
        {tab === "match" && <Story match={match} ending={ending} />}
        {tab === "round" && <Hands match={match} result={result} />}
        {tab === "replay" && <Replay match={match} result={result} />}
      </div>
      <Standings />
    </div>
  );
}

function Winners({ match, ending: { winners } }: Props) {
  const [first = 0] = winners;
  const teams = winners.map((team) => teamName(match, team));
  const allLevel = teams.length > 2 ? text().allLevel : text().draw(teams);
  const draw = winners.length === match.scores.length ? allLevel : text().sharedWin(teams);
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
          <small>{text().speltIt(spelt.map((team) => teamName(match, team)))}</small>
        )}
      </h1>
    </div>
  );
}

function RevealSign({ match, ending, own }: Props & { own: OwnView | null }) {
  if (!own) return null;
  const isRevealed = ending.signs[teamOf(match, own.seat)]?.length !== 0;
  return (
    <div class="panel field reveal">
      <small>{isRevealed ? text().signRevealed : text().revealSign}</small>
      <Button
        class="small fixed"
        data-testid="reveal-sign"
        disabled={isRevealed}
        onPress={() => tell("reveal_sign", {})}
      >
        {text().reveal}
      </Button>
    </div>
  );
}

function awardWords({ name, player, rival, ms }: Award): string {
  if (name === "closest") return text().closestRace(nameOf(player), nameOf(rival), ms);
  return `${nameOf(player)}, ${name === "quickest" ? `${ms} ms` : text().seconds(ms ?? 0)}`;
}

function Story({ match, ending }: Props) {
  return (
    <div class="story">
      <div class="panel stack">
        <h2>{text().scoreByRound}</h2>
        <ScoreChart match={match} history={ending.history} />
      </div>
      {ending.awards.length > 0 && (
        <div class="panel stack">
          <h2>{text().awardsTitle}</h2>
          {ending.awards.map((award) => (
            <div key={award.name} class="row award" data-testid="award">
              <Icon name={AWARD_ICONS[award.name]} />
              <p>
                <b>{text().awards[award.name]}</b>
                <span class="clamp">{awardWords(award)}</span>
              </p>
            </div>
          ))}
        </div>
      )}
      <div class="panel stack secrets">
        <h2>{text().theSigns}</h2>
        {ending.signs.map((signs, team) => (
          <p
            class="clamp"
            data-team={team}
            data-testid={signs.length ? "revealed-sign" : "kept-sign"}
          >
            <TeamMark team={team} /> <span class="unseen">{teamName(match, team)}: </span>
            {signs.length ? (
              <bdi>{signs.map(signWords).join(" → ")}</bdi>
            ) : (
              <span class="quiet">{text().stillSecret}</span>
            )}
          </p>
        ))}
      </div>
    </div>
  );
}
