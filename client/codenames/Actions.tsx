/** The buttons under the board. They keep their places, and wait disabled for their moment. */

import { device } from "../game";
import { Afterwards } from "../lobby/Afterwards";
import { text as shell } from "../text";
import { Button, ConfirmButton } from "../ui/Button";
import { Icon } from "../ui/Icon";
import type { InPlay } from "./roles";
import { tell } from "./tell";
import { text } from "./text";

type Pointing = InPlay & { pointed: number | null };
type Props = Pointing & { keyHidden: boolean; toggleKey: () => void };

export function Actions({ game, board, pointed, keyHidden, toggleKey }: Props) {
  const { me, may, turn } = game;
  if (board.outcome) return <Afterwards />;
  const resume = board.paused && device().controls && (
    <Button class="primary" data-testid="play-on" onPress={() => tell("resume", {})}>
      {shell().playOn}
    </Button>
  );
  if (me?.role === "guesser" && !resume) {
    return <Guessing game={game} board={board} pointed={pointed} />;
  }
  const answer = board.team === me?.team ? "concede" : "object";
  return (
    <div class="row actions">
      {board.shows_key && (
        <Button data-testid="hide-key" onPress={toggleKey}>
          <Icon name="eye" />
          {keyHidden ? text().showKey : text().hideKey}
        </Button>
      )}
      {resume ||
        (board.shows_key && !board.together && (
          <ConfirmButton
            key={turn}
            class="danger"
            data-testid={answer}
            disabled={!may.includes(answer)}
            onPress={() => tell(answer, { turn })}
          >
            {text()[answer]}
          </ConfirmButton>
        ))}
    </div>
  );
}

function Guessing({ game: { may, turn, move }, board, pointed }: Pointing) {
  const guessing = may.includes("point");
  const card = guessing ? board.cards[pointed ?? -1] : undefined;
  return (
    <div class="row actions">
      <Button
        data-testid="end-turn"
        disabled={!guessing}
        onPress={(touch) => tell("end_turn", { turn }, touch)}
      >
        {text().endTurn}
      </Button>
      <Button
        class="primary cn-uncover"
        data-testid="uncover"
        disabled={!card}
        onPress={(touch) => pointed !== null && tell("confirm", { move, card: pointed }, touch)}
      >
        {text().uncover}
        {card && <bdi class="name">{card.word}</bdi>}
      </Button>
    </div>
  );
}
