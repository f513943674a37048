/** The line over the board, and the hint under it. */

import { device, nameOf } from "../game";
import type { DuetOutcome, DuetStep } from "../protocol";
import { text as shell } from "../text";
import { Button } from "../ui/Button";
import { showSheet } from "../ui/Sheet";
import { clueWords } from "../wordgames/Clues";
import { Headline } from "../wordgames/Headline";
import type { Marked } from "../wordgames/marks";
import { text as common } from "../wordgames/text";
import { sidesToLetIn } from "./Controls";
import { limitWords, scoreWords, stepName } from "./Ladder";
import { type InPlay, other, sideName } from "./sides";
import { text } from "./text";

export function verdict(outcome: DuetOutcome, turnsAllowed: number): [string, string] {
  const score = scoreWords(outcome.score, turnsAllowed);
  return [text().endings[outcome.ending], outcome.is_new_best ? text().newBest(score) : score];
}

function lines({ game, board }: InPlay): [Marked, string, string] {
  const { outcome, clue, giver } = board;
  if (outcome) return [outcome.last_guess.role, ...verdict(outcome, board.limits.turns)];
  if (board.paused) return [giver ?? "agent", shell().paused, stepName(board.step)];
  if (clue) return [clue.side, clueWords(clue), text().guesses(sideName(game, other(clue.side)))];
  if (game.phase === "sudden_death") return ["assassin", text().suddenDeath, text().anyMissLoses];
  if (!giver) return ["agent", text().firstClue, text().eitherSide];
  return [giver, text().clueFrom(sideName(game, giver)), text().turnsLeft(board.turns_left)];
}

export function Banner({ game, board }: InPlay) {
  const [side, headline, detail] = lines({ game, board });
  const isClue = !board.paused && ["guess", "sudden_death"].includes(game.phase);
  return <Headline side={side} headline={headline} detail={detail} isClue={isClue} />;
}

/** What this screen is waiting for, shown while there is no news. */
export function Hint({ game, board }: InPlay) {
  const [newcomer] = board.newcomers;
  const [away] = board.outcome ? [] : board.away;
  // Someone who only wants to watch must not take the line from those who are to move.
  if (newcomer && sidesToLetIn(game).length > 0 && (away || game.may.length === 0)) {
    return (
      <Button class="small plain" data-testid="newcomer" onPress={() => showSheet("menu")}>
        {text().isWatching(nameOf(newcomer))}
      </Button>
    );
  }
  return <>{away ? text().isAway(sideName(game, away)) : advice({ game, board })}</>;
}

function advice({ game, board }: InPlay): string {
  const { me, may, phase } = game;
  const { hints } = text();
  if (board.outcome) {
    const next = game.ladder.find(({ number }) => number === game.next_step) as DuetStep;
    return hints.next(stepName(next.number), limitWords(next));
  }
  if (board.paused) return "";
  if (!me) {
    const { player } = device();
    if (player === null) return phase === "clue" ? "" : common().tableHint;
    return board.newcomers.includes(player) ? hints.watching : hints.sawBoth;
  }
  if (may.includes("clue")) return board.giver ? hints.clue : hints.firstClue;
  if (may.includes("confirm")) return hints.confirm;
  if (may.includes("point")) return hints.point;
  if (phase !== "clue") return common().keepStill;
  return board.done.includes(me.side) ? hints.done : hints.think;
}
