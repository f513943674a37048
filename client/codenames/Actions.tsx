/** The buttons under the board. They keep their places, and wait disabled for their moment. */

import { device } from "../game";
import { Afterwards } from "../lobby/Afterwards";
import { text as shell } from "../text";
import { Button, ConfirmButton, Touch } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { showSheet } from "../ui/Sheet";
import { HoldButton } from "./Curtain";
import { breakable } from "./fit";
import { fingerOf, type InPlay } from "./roles";
import { tell } from "./tell";
import { text } from "./text";

type Pointing = InPlay & { pointed: number | null };
type Props = Pointing & { keyHidden: boolean; toggleKey: () => void; pull: () => void };

export function Actions({ game, board, pointed, keyHidden, toggleKey, pull }: Props) {
  const { me } = game;
  const givesClue = game.may.includes("clue");
  if (board.outcome) return <Afterwards />;
  const resume = board.paused && device().controls && (
    <Button class="primary" data-testid="play-on" onPress={() => tell("play_on", {})}>
      {shell().playOn}
    </Button>
  );
  const guesses = me ? me.role === "guesser" : fingerOf(game) !== null && !givesClue;
  if (guesses && !resume) return <Guessing game={game} board={board} pointed={pointed} />;
  return (
    <div class="row actions">
      {board.shows_key && (
        <Button data-testid="hide-key" onPress={toggleKey}>
          <Icon name="eye" />
          {keyHidden ? text().showKey : text().hideKey}
        </Button>
      )}
      {resume ||
        ((board.shows_key || givesClue) && (
          <Button data-testid="say-clue" disabled={!givesClue} onPress={() => showSheet("spoken")}>
            {text().sayIt}
          </Button>
        ))}
      {board.may_reclaim && me && (
        <Button
          class="primary"
          data-testid="reclaim"
          onPress={() => tell("replace", { team: me.team, player: me.player })}
        >
          {text().reclaim}
        </Button>
      )}
      {givesClue && !me && <HoldButton pull={pull} />}
    </div>
  );
}

/** End turn is small, stands apart and asks first, so a finger that misses Uncover ends nothing. */
function Guessing({ game: { may, turn, move }, board, pointed }: Pointing) {
  const guessing = may.includes("point");
  const card = guessing ? board.cards[pointed ?? -1] : undefined;
  return (
    <div class="row actions cn-guessing">
      <ConfirmButton
        key={move}
        class="small"
        data-testid="end-turn"
        disabled={!guessing}
        onPress={(touch) => tell("end_turn", { turn }, touch)}
      >
        {text().endTurn}
      </ConfirmButton>
      <Touch
        class="button primary cn-uncover"
        data-testid="uncover"
        disabled={!card}
        onPress={(touch) => card && tell("confirm", { move, card: pointed ?? -1 }, touch)}
      >
        {text().uncover}
        {card && <bdi class="name">{breakable(card.word)}</bdi>}
      </Touch>
    </div>
  );
}
