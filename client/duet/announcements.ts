/** What happens, in words and sounds. The table is heard; a phone, only for its own player. */

import { useEffect } from "preact/hooks";
import { buzz, play } from "../device/sound";
import { nameOf } from "../game";
import type { DuetBoardView, DuetEvent, DuetView } from "../protocol";
import { hush, say, speak } from "../ui/News";
import { assassin } from "../wordgames/Assassin";
import { clueWords } from "../wordgames/Clues";
import { nameOn } from "../wordgames/cards";
import { text as common } from "../wordgames/text";
import { verdict } from "./Banner";
import { limitWords, stepName } from "./Ladder";
import { other, sideName } from "./sides";
import { text } from "./text";

const VERDICT_MS = 6000;

/** The card that was uncovered last, in words. The end of a turn is told together with it. */
let lastCard = "";

/** The first deal's event comes before this screen does. */
export function useDealAnnouncement(board: DuetBoardView): void {
  useEffect(() => {
    if (board.giver) return;
    play("deal");
    say(`${stepName(board.step)}. ${limitWords(board)}.`);
  }, [board.number]);
}

export function announce(event: DuetEvent, game: DuetView): void {
  const { board, me, may } = game;
  if (!board) return;
  const { news } = text();
  const side = event.side ?? "sun";
  const card = board.cards[event.card ?? -1];
  const heard = !me || me.player === event.player;
  if (["clue", "turn_ended"].includes(event.kind) && may.length > 0) buzz(60);
  switch (event.kind) {
    case "clue":
      hush();
      if (heard) play("grip");
      if (board.clue) speak(`${sideName(game, side)}: ${clueWords(board.clue)}`);
      break;
    case "uncovered": {
      if (!card || !event.role) break;
      const right = event.role === "agent";
      if (event.role === "assassin") {
        assassin.value = { card, why: text().endings.assassin, sinceMs: performance.now() };
        if (heard) play("assassin");
      } else if (heard && (!board.outcome || !right)) play(right ? "right" : "wrong");
      lastCard = common().uncovered(nameOn(card), common().roles[event.role]);
      say(lastCard, right ? "good" : "bad", VERDICT_MS);
      break;
    }
    case "turn_ended":
      if (event.why === "stopped") {
        play("sweep");
        say(common().endedTurn(nameOf(event.player)));
      } else if (event.why === "side_done") {
        say(`${lastCard} ${news.sideDone(sideName(game, other(side)))}`, "good", VERDICT_MS);
      } else {
        const cost = event.why === "missed" ? common().missed : news.costsTwo;
        say(`${lastCard} ${cost}`, "bad", VERDICT_MS);
      }
      if (game.phase === "sudden_death") speak(`${text().suddenDeath} ${text().anyMissLoses}`);
      break;
    case "ended":
      if (board.outcome?.ending === "all_found") play("win");
      if (board.outcome) speak(verdict(board.outcome, board.limits.turns).join(" "));
      break;
    case "joined":
      play("pop");
      say(news.joined(nameOf(event.player), text().sides[side]));
      break;
  }
}
