import { device } from "../game";
import type { CodenamesView } from "../protocol";
import { ConfirmButton } from "../ui/Button";
import { LeaderControls } from "../wordgames/buttons";
import { asSeenHere } from "./roles";
import { RatherGuess } from "./Seating";
import { Settings } from "./Settings";
import { Shortages } from "./Shortages";
import { tell } from "./tell";
import { text } from "./text";

/** The menu's part: objections, help for a team that is short of someone, and the leader's controls. */
export function Controls({ game, close }: { game: CodenamesView; close: () => void }) {
  const { board, turn } = game;
  const leads = device().controls !== null;
  if (!board || board.outcome) {
    return (
      <>
        {game.me && <RatherGuess seat={game.me} own />}
        {leads && <Settings game={game} />}
      </>
    );
  }
  const closing = (act: () => unknown) => () => {
    close();
    act();
  };
  const { may } = asSeenHere(game);
  const answer = (["object", "concede"] as const).find((action) => may.includes(action));
  return (
    <>
      {answer && (
        <div key={answer} class="stack">
          <p class="quiet">{text().answerHints[answer]}</p>
          <ConfirmButton
            class="danger"
            data-testid={answer}
            onPress={closing(() => tell(answer, { turn }))}
          >
            {text()[answer]}
          </ConfirmButton>
        </div>
      )}
      <Shortages game={game} board={board} />
      <LeaderControls paused={board.paused} close={close}>
        {board.can_deal_again && (
          <ConfirmButton
            data-testid="new-board"
            onPress={closing(() => tell("new_board", { turn }))}
          >
            {text().newBoard}
          </ConfirmButton>
        )}
      </LeaderControls>
    </>
  );
}
