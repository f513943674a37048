import { useEffect, useState } from "preact/hooks";
import { nameOf } from "../game";
import { Afterwards } from "../lobby/Afterwards";
import type { Award, EndingView, MatchView, ResultView } from "../protocol";
import { Confetti } from "../ui/Confetti";
import { Face, GRIN } from "../ui/Face";
import { Choice } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { News } from "../ui/News";
import { RoundResult, Scrolling } from "./Result";
import { ScoreChart } from "./ScoreChart";
import { signWords } from "./Signs";
import { playerIn, seatsOf, teamName } from "./seats";
import { TeamMark } from "./Team";
import { text } from "./text";

const LAST_ROUND_MS = 7000;
const AWARD_ICONS = { quickest: "bolt", closest: "flag", unnoticed: "clock" } as const;

type Props = { match: MatchView; ending: EndingView };

/** The winners, over first the hands that decided it and then the story of the match. */
export function Ending({ match, ending, result }: Props & { result: ResultView }) {
  const [chosen, choose] = useState<"round" | "match" | null>(null);
  const [lastRoundSeen, setSeen] = useState(!result.verdict);
  useEffect(() => {
    const timer = setTimeout(() => setSeen(true), LAST_ROUND_MS);
    return () => clearTimeout(timer);
  }, []);
  const tab = chosen ?? (lastRoundSeen ? "match" : "round");
  return (
    <div class="page wide ending">
      <Scrolling>
        <Winners match={match} ending={ending} />
        <Choice
          bare
          label={text().show}
          value={tab}
          options={[
            ["round", text().lastRound],
            ["match", text().theMatch],
          ]}
          onChange={choose}
        />
        {tab === "round" ? (
          <RoundResult match={match} result={result} />
        ) : (
          <Story match={match} ending={ending} />
        )}
      </Scrolling>
      <News />
      <Afterwards />
      <Confetti />
    </div>
  );
}

function Winners({ match, ending: { winners } }: Props) {
  const [team = 0] = winners;
  if (winners.length > 1) return <h1 class="headline winners">{text().draw}</h1>;
  return (
    <div class="winners" data-team={team} data-testid="winners">
      <div class="row centre">
        {seatsOf(match, team).map((seat) => (
          <Face key={seat} player={playerIn(match, seat)} expression={GRIN} />
        ))}
      </div>
      <h1 class="headline">{text().win(teamName(match, team))}</h1>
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
                {awardWords(award)}
              </p>
            </div>
          ))}
        </div>
      )}
      <div class="panel stack secrets">
        <h2>{text().theSigns}</h2>
        {ending.signs.map((signs, team) => (
          <p data-team={team} data-testid="revealed-sign">
            <b class="name">
              <TeamMark team={team} /> {teamName(match, team)}
            </b>
            <bdi>{signs.map(signWords).join(" → ")}</bdi>
          </p>
        ))}
      </div>
    </div>
  );
}
