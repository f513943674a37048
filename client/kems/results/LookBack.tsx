/** A finished match in detail, one tap from its ending: the scores, awards, signs and last round. */

import { useState } from "preact/hooks";
import { nameOf } from "../../game";
import type { Award, EndingView, MatchView, OwnView, ResultView } from "../../protocol";
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/fields";
import { Icon } from "../../ui/Icon";
import { Sheet } from "../../ui/Sheet";
import { asLastPlayed, teamName, teamOf } from "../pieces/seats";
import { TeamMark } from "../pieces/Team";
import { signWords } from "../signs/Signs";
import { tell } from "../tell";
import { text } from "../text";
import { Replay } from "./Replay";
import { Hands } from "./Result";
import { ScoreChart } from "./ScoreChart";

const AWARD_ICONS = { quickest: "bolt", closest: "flag", unnoticed: "clock" } as const;

type Props = { match: MatchView; ending: EndingView };
type Whole = Props & { result: ResultView; own: OwnView | null };
type Tab = "match" | "round" | "replay";

export function LookBack({ match, ending, result, own }: Whole) {
  const tabs: [Tab, string, unknown][] = [
    [
      "match",
      text().theMatch,
      own || ending.history.length > 1 || ending.awards.length || ending.signs.flat().length,
    ],
    ["round", text().lastRound, true],
    ["replay", text().replay, result.replay.length],
  ];
  const options = tabs
    .filter(([, , hasContent]) => hasContent)
    .map(([tab, name]): [Tab, string] => [tab, name]);
  const [tab, choose] = useState<Tab>(options[0]?.[0] ?? "round");
  return (
    <Sheet title={text().lookBack} wide>
      <div class="stack looking-back">
        <Choice bare label={text().show} value={tab} options={options} onChange={choose} />
        {tab === "match" && <RevealSign match={match} ending={ending} own={own} />}
        {tab === "match" && <Story match={match} ending={ending} />}
        {tab === "round" && <Hands match={asLastPlayed(match)} result={result} />}
        {tab === "replay" && <Replay match={asLastPlayed(match)} result={result} />}
      </div>
    </Sheet>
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
      {ending.history.length > 1 && (
        <div class="panel stack">
          <h2>{text().scoreByRound}</h2>
          <ScoreChart match={match} history={ending.history} />
        </div>
      )}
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
      {ending.signs.some((signs) => signs.length > 0) && (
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
      )}
    </div>
  );
}
