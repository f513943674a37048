import { may, withoutPhones } from "../game";
import type { CodenamesSettingChanges, CodenamesView } from "../protocol";
import { text as shell } from "../text";
import { Select, Toggle } from "../ui/fields";
import { CardSettings, chosenCards } from "../wordgames/CardSettings";
import { tell } from "./tell";
import { text } from "./text";

const TIMERS_S = [0, 30, 60, 90, 120, 180, 300];

const change = (settings: CodenamesSettingChanges) => tell("configure", { settings });

/** What the next board is made of, and whatever else is not as usual. */
export function chosen({ settings, table_guesses }: CodenamesView): string[] {
  const { timer_s, boxed_rules } = settings;
  return [
    ...chosenCards(settings),
    timer_s > 0 && `${timer_s} s`,
    boxed_rules && text().boxedRules,
    table_guesses && text().chosenTable,
  ].filter((each) => each !== false);
}

export function Settings({ game }: { game: CodenamesView }) {
  const { settings } = game;
  return (
    <CardSettings settings={settings} change={change}>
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
      {may("use_key") && withoutPhones().length === 0 && (
        <Toggle
          label={text().tableGuesses}
          value={settings.table_guesses}
          onChange={(table_guesses) => change({ table_guesses })}
        />
      )}
    </CardSettings>
  );
}
