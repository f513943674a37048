/** The buttons that every word game has. They keep their places, and wait disabled for their moment. */

import type { ComponentChildren } from "preact";
import { hideHand, hideKey } from "../device/preferences";
import { device } from "../game";
import { tellGame } from "../tell";
import { text as shell } from "../text";
import { Button, ConfirmButton, Touch } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { showSheet } from "../ui/Sheet";
import { type Named, nameOn } from "./cards";
import { breakable } from "./fit";
import { type Turn, tell } from "./tell";
import { text } from "./text";

export const isKeyHidden = () => hideKey.value ?? hideHand.value;

/** `brief` leaves only the icon, where the row has other buttons to fit. */
export function HideKey({ brief }: { brief?: boolean }) {
  const label = isKeyHidden() ? text().showKey : text().hideKey;
  const toggle = () => {
    hideKey.value = !isKeyHidden();
  };
  return (
    <Button
      class={brief ? "cn-icon" : ""}
      data-testid="hide-key"
      aria-label={label}
      onPress={toggle}
    >
      <Icon name="eye" />
      {!brief && label}
    </Button>
  );
}

export function ByColourButton({ disabled }: { disabled?: boolean }) {
  return (
    <Button
      class="cn-icon"
      data-testid="by-colour"
      disabled={disabled}
      aria-label={text().byColour}
      onPress={() => showSheet("by-colour")}
    >
      <Icon name="list" />
    </Button>
  );
}

export function SayClue({ game }: { game: Turn }) {
  return (
    <Button
      data-testid="say-clue"
      disabled={!game.may.includes("clue")}
      onPress={() => showSheet("spoken")}
    >
      {text().sayIt}
    </Button>
  );
}

export function Resume() {
  return (
    <Button class="primary" data-testid="play-on" onPress={() => tell("play_on", {})}>
      {shell().playOn}
    </Button>
  );
}

type GuessingProps = {
  game: Turn;
  cards: Named[];
  pointed: number | null;
  mayEnd: boolean;
  children?: ComponentChildren;
};

/** End turn is small, stands apart and asks first, so a finger that misses Uncover ends nothing. */
export function Guessing({ game, cards, pointed, mayEnd, children }: GuessingProps) {
  const { may, turn, move } = game;
  const card = may.includes("point") ? cards[pointed ?? -1] : undefined;
  return (
    <div class="row actions cn-guessing">
      {children}
      <ConfirmButton
        key={move}
        class="small"
        data-testid="end-turn"
        disabled={!mayEnd}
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
        {card && <bdi class="name">{breakable(nameOn(card))}</bdi>}
      </Touch>
    </div>
  );
}

type LeaderProps = { paused: boolean; close: () => void; children?: ComponentChildren };

/** In the menu, during a game. */
export function LeaderControls({ paused, close, children }: LeaderProps) {
  if (!device().controls) return null;
  const pause = () => {
    close();
    tell("pause", {});
  };
  const stop = () => {
    close();
    tellGame("stop");
  };
  return (
    <>
      {!paused && (
        <Button class="primary" data-testid="pause" onPress={pause}>
          {shell().pause}
        </Button>
      )}
      {children}
      <ConfirmButton class="danger" data-testid="stop" onPress={stop}>
        {text().endGame}
      </ConfirmButton>
    </>
  );
}
