import { may, withoutPhones } from "../game";
import { LANGUAGES } from "../language";
import type { CodenamesSettingChanges, CodenamesView } from "../protocol";
import { text as shell } from "../text";
import { Choice, Select, Toggle } from "../ui/fields";
import { tell } from "./tell";
import { text } from "./text";
import { draft, editing } from "./words/draft";
import { OwnWords } from "./words/OwnWords";

const TIMERS_S = [0, 30, 60, 90, 120, 180, 300];

const change = (settings: CodenamesSettingChanges) => tell("configure", { settings });

/** What the next board is made of, and whatever else is not as usual. */
export function chosen({ settings, table_guesses }: CodenamesView): string[] {
  const { language, built_in, own_words, own_list, timer_s, boxed_rules } = settings;
  return [
    text().chosenWords(language, own_words !== "alone" && built_in === "easy"),
    own_words !== "off" && text().chosenList[own_words](own_list || text().ownWords),
    timer_s > 0 && `${timer_s} s`,
    boxed_rules && text().boxedRules,
    table_guesses && text().chosenTable,
  ].filter((each) => each !== false);
}

export function Settings({ game }: { game: CodenamesView }) {
  const { settings } = game;
  const ownWords = <OwnWords key="own" settings={settings} />;
  if (may("manage") && (draft.value || editing.value)) return ownWords;
  return (
    <>
      <Choice
        label={text().boardLanguage}
        value={settings.language}
        options={(["nb", "en"] as const).map((code) => [code, LANGUAGES[code] ?? code])}
        onChange={(language) => change({ language })}
      />
      <Toggle
        label={text().easyWords}
        value={settings.built_in === "easy"}
        onChange={(easy) => change({ built_in: easy ? "easy" : "standard" })}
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
      {may("use_key") && withoutPhones().length === 0 && (
        <Toggle
          label={text().tableGuesses}
          value={settings.table_guesses}
          onChange={(table_guesses) => change({ table_guesses })}
        />
      )}
      <h3>{text().ownWords}</h3>
      {ownWords}
    </>
  );
}
