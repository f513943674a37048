/** One screen for phones and the table. What it shows follows from the view it is sent. */

import { route } from "../link/device";
import { StandingsLine } from "../lobby/Standings";
import type { CodenamesBoardView, CodenamesEvent, CodenamesView } from "../protocol";
import { Bar } from "../ui/Bar";
import { Button } from "../ui/Button";
import { hush, News } from "../ui/News";
import { openSheet, Sheet, showSheet } from "../ui/Sheet";
import { Board } from "../wordgames/Board";
import { ByColour } from "../wordgames/ByColour";
import { isKeyHidden } from "../wordgames/buttons";
import { ClueForm } from "../wordgames/ClueForm";
import { usePointing } from "../wordgames/pointing";
import { Screen } from "../wordgames/Screen";
import { useSuspense } from "../wordgames/suspense";
import { text as common } from "../wordgames/text";
import { Actions } from "./Actions";
import { announce, celebrates, useDealAnnouncement } from "./announcements";
import { Banner, Timer } from "./Banner";
import { Curtain, CurtainButton, useCurtain } from "./Curtain";
import { Hint } from "./Hint";
import { asSeenHere, fingerOf, type InPlay, rolesFor, TEAMS } from "./roles";
import { AgentsLeft, Tally, Teams } from "./Teams";
import { text } from "./text";

export function Play({ game: latest }: { game: CodenamesView }) {
  const { game, turning } = useSuspense(asSeenHere(latest), (event: CodenamesEvent, view) =>
    announce(event, asSeenHere(view)),
  );
  const { me, may } = game;
  const isCurtained = !me && may.includes("clue");
  const curtain = useCurtain(isCurtained, game.turn);
  const board = curtain.keyed ?? (game.board as CodenamesBoardView);
  const { outcome, paused } = board;
  const inPlay = { game, board };
  const onTable = route.role === "table";
  const keyHidden = me !== null && isKeyHidden() && !outcome;
  const finger = fingerOf(game);
  const { pointed, point } = usePointing(game, board.cards, finger, () => whyNotPoint(inPlay));
  const touch = (card: number, event: Event) => {
    if (!me && board.clue?.cards.length === 0) hush(); // the screen has been handed back
    point(card, event);
  };
  useDealAnnouncement(board);
  return (
    <Screen
      game={game}
      side={board.team}
      paused={paused}
      ending={outcome?.ending}
      celebrates={outcome !== null && celebrates(outcome, me)}
    >
      <Bar>
        <Button class="small cn-score" data-testid="teams" onPress={() => showSheet("teams")}>
          <span class="unseen">{text().teamsAndClues}</span>
          {TEAMS.map((team) => (
            <AgentsLeft board={board} team={team} />
          ))}
        </Button>
        {onTable && <b class="cn-title">Codenames</b>}
        <Timer board={board} />
        {outcome && onTable && <Tally game={game} />}
        {outcome && <StandingsLine />}
      </Bar>
      {may.includes("clue") ? (
        <ClueForm key={game.turn} game={game} draftId={`codenames ${game.turn}`} />
      ) : (
        <Banner {...inPlay} />
      )}
      <Board
        number={board.number}
        cards={board.cards.map((card) =>
          keyHidden && !card.covered ? { ...card, role: null } : card,
        )}
        language={game.settings.language}
        pointed={pointed}
        turning={turning}
        onTouch={finger === null ? null : touch}
      />
      {isCurtained && <Curtain key={game.turn} {...inPlay} />}
      <Teams {...inPlay} brief />
      <News>
        <Hint {...inPlay} />
      </News>
      <div class="cn-actions">
        <Actions
          {...inPlay}
          pointed={pointed}
          curtainButton={isCurtained && <CurtainButton {...curtain} />}
        />
      </div>
      {openSheet.value === "by-colour" && (
        <ByColour cards={board.cards} order={rolesFor(me?.team ?? board.team)} />
      )}
      {openSheet.value === "teams" && (
        <Sheet title={text().teamsAndClues}>
          <Teams {...inPlay} />
          <Tally game={game} />
        </Sheet>
      )}
    </Screen>
  );
}

function whyNotPoint({ game: { me, may }, board }: InPlay): string | null {
  if (may.includes("point")) return null;
  if (board.paused) return common().paused;
  if (me && me.role !== "guesser") return text().whyNot[me.role];
  return !me || me.team === board.team || me.lent ? common().waitForClue : text().whyNot.theirTurn;
}
