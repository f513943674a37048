/** One screen for phones and the table. What it shows follows from the view it is sent. */

import { hideHand, hideKey, leftHanded, lyingFlat } from "../device/preferences";
import { usePhase } from "../game";
import { route } from "../link/device";
import { CornerCode } from "../lobby/Invite";
import { StandingsLine } from "../lobby/Standings";
import type { CodenamesBoardView, CodenamesView } from "../protocol";
import { Bar } from "../ui/Bar";
import { Button } from "../ui/Button";
import { Confetti } from "../ui/Confetti";
import { News } from "../ui/News";
import { openSheet, Sheet, showSheet } from "../ui/Sheet";
import { Actions } from "./Actions";
import { useAnnouncements } from "./announcements";
import { Banner, Timer } from "./Banner";
import { Board } from "./Board";
import { ClueForm } from "./ClueForm";
import { Hint } from "./Hint";
import { usePointing } from "./pointing";
import { TEAMS } from "./roles";
import { AgentsLeft, Tally, Teams } from "./Teams";
import { text } from "./text";

export function Play({ game }: { game: CodenamesView }) {
  const board = game.board as CodenamesBoardView;
  const { outcome, paused } = board;
  const inPlay = { game, board };
  const onTable = route.role === "table";
  const keyHidden = (hideKey.value ?? hideHand.value) && !outcome;
  const toggleKey = () => {
    hideKey.value = !keyHidden;
  };
  const { pointed, point } = usePointing(inPlay);
  usePhase(outcome ? "match-over" : paused ? "paused" : "playing");
  useAnnouncements(board);
  const celebrates = game.me
    ? outcome?.winners.includes(game.me.player)
    : outcome?.winners[0] !== undefined;
  return (
    <main
      class={`screen cn ${onTable ? "cn-table" : "cn-phone"}`}
      data-side={board.team}
      data-ending={outcome?.ending}
      data-flat={(onTable && lyingFlat.value) || undefined}
      data-left-handed={leftHanded.value || undefined}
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
      {game.may.includes("clue") ? (
        <ClueForm key={game.turn} game={game} />
      ) : (
        <Banner {...inPlay} />
      )}
      <Board {...inPlay} keyHidden={keyHidden} pointed={pointed} onTouch={point} />
      <Teams {...inPlay} brief />
      <News>
        <Hint {...inPlay} />
      </News>
      <div class="cn-actions">
        <Actions {...inPlay} pointed={pointed} keyHidden={keyHidden} toggleKey={toggleKey} />
      </div>
      {onTable && <CornerCode />}
      {celebrates && <Confetti />}
      {openSheet.value === "teams" && (
        <Sheet title={text().teamsAndClues}>
          <Teams {...inPlay} />
          <Tally game={game} />
        </Sheet>
      )}
    </main>
  );
}
