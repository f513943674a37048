/** The line over the board: whose turn it is, the clue, or who won. */

import { nameOf } from "../game";
import { useSecondsLeft } from "../link/clock";
import type { CodenamesBoardView, CodenamesOutcome } from "../protocol";
import { text as shell } from "../text";
import { Icon } from "../ui/Icon";
import { clueWords } from "../wordgames/Clues";
import { Headline } from "../wordgames/Headline";
import { text as common } from "../wordgames/text";
import { type InPlay, other, spymasterOf } from "./roles";
import { text } from "./text";

const HURRY_S = 10;

export function verdict({ winner, ending }: CodenamesOutcome, together: boolean): [string, string] {
  const { teams } = text();
  if (together) return text().togetherEnd[winner === "red" ? "won" : ending];
  const why = ending === "assassin" ? text().metAssassin(teams[other(winner)]) : text().allFound;
  return [text().wins(teams[winner]), why];
}

function lines({ game, board }: InPlay): [string, string] {
  const { outcome, clue, team } = board;
  const teamName = text().teams[team];
  if (outcome) return verdict(outcome, board.together);
  if (board.paused) return [shell().paused, text().turnOf(teamName)];
  if (clue) {
    const left = text().guessesLeft(board.guesses_left);
    return [clueWords(clue), `${clue.objected ? text().objectedTo : teamName} · ${left}`];
  }
  const giver = spymasterOf(game, team);
  return [text().turnOf(teamName), giver ? common().thinking(nameOf(giver.player)) : ""];
}

export function Banner({ game, board }: InPlay) {
  const [headline, detail] = lines({ game, board });
  const side = board.outcome?.winner ?? board.team;
  return (
    <Headline
      side={side}
      headline={headline}
      detail={detail}
      isClue={!!board.clue && !board.paused}
    />
  );
}

export function Timer({ board: { deadline_ms, frozen_ms } }: { board: CodenamesBoardView }) {
  const left = useSecondsLeft(deadline_ms) ?? (frozen_ms && Math.ceil(frozen_ms / 1000));
  if (left === null) return null;
  return (
    <b class="cn-timer" role="timer" data-hurry={left <= HURRY_S || undefined}>
      <Icon name="clock" />
      {Math.floor(left / 60)}:{`${left % 60}`.padStart(2, "0")}
    </b>
  );
}
