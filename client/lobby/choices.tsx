/** Choosing the game and its settings, in a lobby or for all of a crowd's tables. */

import { device, type GameCover, type GameScreens, isSideTable, party } from "../game";
import type { PartyActions } from "../protocol";
import { tellParty } from "../tell";
import { text } from "../text";
import { Button } from "../ui/Button";
import { Choice } from "../ui/fields";
import { News } from "../ui/News";
import { closeSheet, Sheet } from "../ui/Sheet";
import { canTryAlone, watchBots } from "./practice";

export const mayChoose = () => device().controls !== null && !isSideTable();

export function GamePicker({ covers }: { covers: Record<string, GameCover> }) {
  return (
    <fieldset class="game-tiles" aria-label={text().game}>
      {Object.entries(covers).map(([name, { Emblem, title, tagline }]) => {
        const chosen = name === party().game;
        const face = (
          <>
            <Emblem />
            <span>
              <b>{title}</b>
              <small>{tagline()}</small>
            </span>
          </>
        );
        if (!mayChoose()) return chosen && <div class="game-tile">{face}</div>;
        return (
          <Button
            class="game-tile"
            data-testid={`game-${name}`}
            aria-pressed={chosen}
            onPress={() => tellParty("choose_game", { game: name })}
          >
            {face}
          </Button>
        );
      })}
    </fieldset>
  );
}

export function SettingsSheet({ screens, game }: { screens: GameScreens<never>; game: never }) {
  if (!mayChoose()) return null;
  return (
    <Sheet title={text().settings} footer={<News />}>
      <screens.Settings game={game} />
      <BotLevel />
      {canTryAlone() && (
        <Button onPress={() => watchBots().then(closeSheet)}>{text().watchBots}</Button>
      )}
    </Sheet>
  );
}

function BotLevel() {
  const level = party().bot_level;
  if (!level) return null;
  return (
    <Choice
      label={text().botLevel}
      value={level}
      options={Object.entries(text().levels) as [PartyActions["set_bot_level"]["level"], string][]}
      onChange={(chosen) => tellParty("set_bot_level", { level: chosen })}
    />
  );
}
