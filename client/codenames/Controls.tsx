import { device } from "../game";
import { LANGUAGES } from "../language";
import type { CodenamesActions, CodenamesView } from "../protocol";
import { text as shell } from "../text";
import { Button, ConfirmButton } from "../ui/Button";
import { Choice, Select, Toggle } from "../ui/fields";
import { OwnWords } from "./OwnWords";
import { Shortages } from "./Shortages";
import { tell } from "./tell";
import { text } from "./text";

const TIMERS_S = [0, 30, 60, 90, 120, 180, 300];
const USES = ["off", "mixed", "alone"] as const;

export function Settings({ game: { settings, own_word_count } }: { game: CodenamesView }) {
  const change = (changes: CodenamesActions["configure"]) => tell("configure", changes);
  return (
    <>
      <Choice
        label={text().boardLanguage}
        value={settings.language}
        options={(["nb", "en"] as const).map((code) => [code, LANGUAGES[code] ?? code])}
        onChange={(language) => change({ language })}
      />
      <Select
        label={text().timer}
        value={settings.timer_s}
        options={TIMERS_S.map((s) => [s, s ? `${s} s` : shell().off])}
        onChange={(timer_s) => change({ timer_s })}
      />
      <Toggle
        label={text().boxedRules}
        value={settings.boxed_rules}
        onChange={(boxed_rules) => change({ boxed_rules })}
      />
      <small class="quiet">{text().boxedRulesHint}</small>
      <h3>{text().ownWords}</h3>
      {own_word_count > 0 && (
        <Choice
          label={text().wordsKept(own_word_count)}
          value={settings.own_words}
          options={USES.map((use) => [use, text().uses[use]])}
          onChange={(own_words) => change({ own_words })}
        />
      )}
      {device().controls?.hosts ? (
        <OwnWords />
      ) : (
        <small class="quiet">{text().hostAddsWords}</small>
      )}
    </>
  );
}

/** The menu's part: help for a team that is short of someone, and the leader's controls. */
export function Controls({ game, close }: { game: CodenamesView; close: () => void }) {
  const { board, turn } = game;
  const leads = device().controls !== null;
  if (!board || board.outcome) return leads && <Settings game={game} />;
  const closing = (act: () => unknown) => () => {
    close();
    act();
  };
  return (
    <>
      <Shortages game={game} board={board} />
      {leads && (
        <>
          {!board.paused && (
            <Button class="primary" data-testid="pause" onPress={closing(() => tell("pause", {}))}>
              {shell().pause}
            </Button>
          )}
          <ConfirmButton
            data-testid="new-board"
            onPress={closing(() => tell("new_board", { turn }))}
          >
            {text().newBoard}
          </ConfirmButton>
          <ConfirmButton
            class="danger"
            data-testid="stop"
            onPress={closing(() => tell("stop", {}))}
          >
            {text().endGame}
          </ConfirmButton>
        </>
      )}
    </>
  );
}
