/** What happens, in words and sounds. The table is heard; a phone, only for its own player. */

import { useEffect } from "preact/hooks";
import { buzz, play } from "../device/sound";
import { playerOf } from "../game";
import type {
  CodenamesBoardView,
  CodenamesEvent,
  CodenamesOutcome,
  CodenamesView,
} from "../protocol";
import { hush, say, speak } from "../ui/News";
import { assassin } from "../wordgames/Assassin";
import { clueWords } from "../wordgames/Clues";
import { nameOn } from "../wordgames/cards";
import { who } from "../wordgames/tell";
import { text as common } from "../wordgames/text";
import { verdict } from "./Banner";
import { text } from "./text";

const VERDICT_MS = 6000;

let lastEnding = { turn: -1, words: "" };

/** The first deal's event comes before this screen does. */
export function useDealAnnouncement(board: CodenamesBoardView): void {
  useEffect(() => {
    if (board.clue || board.earlier_clues.length > 0 || board.turns_passed) return;
    play("deal");
    say(text().news.dealt(text().teams[board.starting]));
  }, [board.number]);
}

export const celebrates = ({ winners }: CodenamesOutcome, me: CodenamesView["me"]) =>
  me ? winners.includes(me.player) : winners.length > 0;

export function announce(event: CodenamesEvent, { board, me, may, turn }: CodenamesView): void {
  if (!board) return;
  const { news, teams } = text();
  const name = who(event.player);
  const team = teams[event.team ?? board.team];
  const card = board.cards[event.card ?? -1];
  const word = card ? nameOn(card) : "";
  const heard = !me || me.player === event.player;
  if (
    ["clue", "turn_ended"].includes(event.kind) &&
    (may.includes("clue") || may.includes("point"))
  ) {
    buzz(60);
  }
  switch (event.kind) {
    case "clue":
      hush();
      if (heard) play("grip");
      if (!me && may.includes("point") && playerOf(event.player)?.phoneless) say(news.handBack);
      if (board.clue) speak(`${team}: ${clueWords(board.clue)}`);
      break;
    case "uncovered": {
      const right = event.role === event.team;
      if (event.role === "assassin" && board.outcome && card) {
        const why = verdict(board.outcome, board.together)[1];
        assassin.value = { card, why, sinceMs: performance.now() };
        if (heard) play("assassin");
      } else if (heard && (!board.outcome || !right)) play(right ? "right" : "wrong");
      const why = board.clue || board.outcome ? "" : right ? news.spent : common().missed;
      const found = common().uncovered(word, common().roles[event.role ?? "bystander"]);
      if (!board.clue) lastEnding = { turn, words: found };
      say(`${found} ${why}`, right ? "good" : "bad", VERDICT_MS);
      break;
    }
    case "turn_ended":
      if (event.why === "missed" || event.why === "out_of_guesses" || !event.why) break;
      play("sweep");
      lastEnding = {
        turn,
        words: { ...news, stopped: common().endedTurn }[event.why](
          event.why === "time" ? team : name,
        ),
      };
      say(lastEnding.words);
      break;
    case "opponent_covered":
      play("land");
      // It comes in the same breath as whatever ended the turn, which must still be told.
      say(
        `${lastEnding.turn === turn ? lastEnding.words : ""} ${news.opponentCovered(word)}`,
        "plain",
        VERDICT_MS,
      );
      break;
    case "won":
      if (!board.outcome) break;
      if (board.outcome.ending === "all_found" && celebrates(board.outcome, me)) play("win");
      speak(verdict(board.outcome, board.together).join(" "));
      break;
    case "objected":
      play("pop");
      // The giver's line has the way to answer.
      if (may.includes("concede")) hush();
      else say(news.objected(name));
      break;
    case "joined":
    case "replaced":
    case "borrowed":
      play("pop");
      say(news[event.kind](name, team));
      break;
  }
}
