/** The buttons under the board. */

import type { ComponentChildren } from "preact";
import { device } from "../game";
import { Afterwards } from "../lobby/Afterwards";
import type { CodenamesView } from "../protocol";
import { Button } from "../ui/Button";
import { ByColourButton, Guessing, HideKey, Resume, SayClue } from "../wordgames/buttons";
import { fingerOf, type InPlay } from "./roles";
import { tell } from "./tell";
import { text } from "./text";

/** `curtainButton` is there while a spymaster with no phone is to give a clue on this screen. */
type Props = InPlay & { pointed: number | null; curtainButton: ComponentChildren };

export function Actions({ game, board, pointed, curtainButton }: Props) {
  const { me, may } = game;
  const givesClue = may.includes("clue");
  if (board.outcome) return <PlayAgain game={game} />;
  const resume = board.paused && device().controls && <Resume />;
  const guesses = me ? me.role === "guesser" : fingerOf(game) !== null && !givesClue;
  if (guesses && !resume) {
    return (
      <Guessing game={game} cards={board.cards} pointed={pointed} mayEnd={may.includes("point")} />
    );
  }
  return (
    <div class="row actions">
      {(board.shows_key || curtainButton) && <ByColourButton disabled={!board.shows_key} />}
      {board.shows_key && me && <HideKey />}
      {resume || ((board.shows_key || givesClue) && <SayClue game={game} />)}
      {board.may_reclaim && me && (
        <Button
          class="primary"
          data-testid="reclaim"
          onPress={() => tell("replace", { team: me.team, player: me.player })}
        >
          {text().reclaim}
        </Button>
      )}
      {curtainButton}
    </div>
  );
}

function PlayAgain({ game }: { game: CodenamesView }) {
  if (game.together) return <Afterwards />;
  const withNewTeams = async () => (await tell("shuffle", {})).refusal || tell("start", {});
  return (
    <Afterwards again={text().sameTeams}>
      <Button data-testid="new-teams" onPress={withNewTeams}>
        {text().newTeams}
      </Button>
    </Afterwards>
  );
}
