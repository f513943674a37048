/** One screen for phones and the table. What it shows follows from the view it is sent. */

import { device } from "../game";
import { route } from "../link/device";
import { Afterwards } from "../lobby/Afterwards";
import { StandingsLine } from "../lobby/Standings";
import type { DuetBoardView, DuetView } from "../protocol";
import { Bar } from "../ui/Bar";
import { Button } from "../ui/Button";
import { News } from "../ui/News";
import { openSheet, Sheet, showSheet } from "../ui/Sheet";
import { Board } from "../wordgames/Board";
import { ByColour } from "../wordgames/ByColour";
import {
  ByColourButton,
  Guessing,
  HideKey,
  isKeyHidden,
  Resume,
  SayClue,
} from "../wordgames/buttons";
import { ClueForm } from "../wordgames/ClueForm";
import { usePointing } from "../wordgames/pointing";
import { Screen } from "../wordgames/Screen";
import { useSuspense } from "../wordgames/suspense";
import { text as common } from "../wordgames/text";
import { announce, useDealAnnouncement } from "./announcements";
import { Banner, Hint } from "./Banner";
import { shownCards } from "./cards";
import { limitWords, stepName } from "./Ladder";
import { Counts, Sides } from "./Panels";
import { type InPlay, SIDES } from "./sides";
import { text } from "./text";

export function Play({ game: latest }: { game: DuetView }) {
  const { game, turning } = useSuspense(latest, announce);
  const board = game.board as DuetBoardView;
  const { me, may } = game;
  const { outcome } = board;
  const inPlay = { game, board };
  const { pointed, point } = usePointing(game, board.cards, me?.player ?? null, (card) =>
    whyNotPoint(inPlay, card),
  );
  useDealAnnouncement(board);
  // A clue that was half typed when the other side began is still there on this side's turn.
  const cluesGiven = board.earlier_clues.filter(({ side }) => side === me?.side).length;
  return (
    <Screen
      game={game}
      side={board.giver ?? "agent"}
      paused={board.paused}
      ending={outcome?.ending}
      celebrates={outcome?.ending === "all_found"}
    >
      <Bar>
        <Button
          class="small cn-score duet-score"
          data-testid="teams"
          onPress={() => showSheet("teams")}
        >
          <span class="unseen">{text().sidesAndClues}</span>
          <Counts board={board} />
        </Button>
        {route.role === "table" && !outcome && <b class="cn-title">{stepName(board.step)}</b>}
        {outcome && route.role === "table" && <StandingsLine />}
      </Bar>
      {may.includes("clue") ? (
        <ClueForm key={game.turn} game={game} draftId={`duet ${board.number} ${cluesGiven}`} />
      ) : (
        <Banner {...inPlay} />
      )}
      <Board
        number={board.number}
        cards={shownCards(inPlay, isKeyHidden() && !outcome)}
        language={game.settings.language}
        pointed={pointed}
        turning={turning}
        onTouch={me && point}
      />
      <Sides {...inPlay} brief />
      <News>
        <Hint {...inPlay} />
      </News>
      <div class="cn-actions">
        <Actions {...inPlay} pointed={pointed} />
      </div>
      {openSheet.value === "by-colour" && (
        <ByColour
          cards={board.cards.filter(({ barred }) => barred.length < SIDES.length)}
          order={["agent", "assassin", "bystander"]}
        />
      )}
      {openSheet.value === "teams" && (
        <Sheet title={text().sidesAndClues}>
          <p class="quiet">
            {stepName(board.step)}. {limitWords(board)}.
          </p>
          <Sides {...inPlay} />
        </Sheet>
      )}
    </Screen>
  );
}

function Actions({ game, board, pointed }: InPlay & { pointed: number | null }) {
  const { me, phase } = game;
  if (board.outcome) {
    return (
      <Afterwards
        missing={game.can_start ? null : text().takesTwo}
        again={game.next_step > board.step ? text().nextStep : undefined}
      />
    );
  }
  const resume = board.paused && device().controls && <Resume />;
  if (!me) return resume && <div class="row actions">{resume}</div>;
  if (!resume && (phase === "sudden_death" || (board.clue && board.clue.side !== me.side))) {
    const mayEnd = game.may.includes("end_turn");
    return (
      <Guessing game={game} cards={board.cards} pointed={pointed} mayEnd={mayEnd}>
        <HideKey brief />
      </Guessing>
    );
  }
  return (
    <div class="row actions">
      <ByColourButton />
      <HideKey />
      {resume || <SayClue game={game} />}
    </div>
  );
}

function whyNotPoint({ game: { me, may, phase }, board }: InPlay, card: number): string | null {
  if (board.paused) return common().paused;
  if (may.includes("clue")) return text().hints.clue;
  if (!may.includes("point")) return phase === "clue" ? common().waitForClue : text().theyGuess;
  return me && board.cards[card]?.barred.includes(me.side) ? text().refusals.barred : null;
}
