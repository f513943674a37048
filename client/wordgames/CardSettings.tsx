/** What the next board is dealt from. */

import type { ComponentChildren } from "preact";
import { may } from "../game";
import { LANGUAGES } from "../language";
import type { WordSettings } from "../protocol";
import { Choice, Select } from "../ui/fields";
import { fetchPictures } from "./cards";
import { text } from "./text";
import { draft, editing } from "./words/draft";
import { OwnWords } from "./words/OwnWords";

const DECKS = ["standard", "easy", "illustrated", "pictures"] as const;

/** In words, for the lobby. Pictures are fetched from here on, so that the deal finds them ready. */
export function chosenCards({ language, built_in, own_words, own_list }: WordSettings): string[] {
  const deck = own_words === "alone" ? "standard" : built_in;
  if (deck === "illustrated" || deck === "pictures") fetchPictures();
  const words = text().chosenWords(language, deck !== "standard");
  const { pictures } = text().decks;
  const decks = { standard: words, easy: words, illustrated: text().withPictures(words), pictures };
  if (own_words === "off") return [decks[deck]];
  return [decks[deck], text().chosenList[own_words](own_list || text().ownWords)];
}

type Props = {
  settings: WordSettings;
  change: (changes: Partial<Pick<WordSettings, "language" | "built_in">>) => void;
  /** The game's own settings. */
  children?: ComponentChildren;
};

export function CardSettings({ settings, change, children }: Props) {
  const ownWords = <OwnWords key="own" settings={settings} />;
  if (may("manage") && (draft.value || editing.value)) return ownWords;
  return (
    <>
      <div class="cn-decks">
        <Choice
          label={text().deck}
          value={settings.built_in}
          options={DECKS.map((deck) => [deck, text().decks[deck]])}
          onChange={(built_in) => change({ built_in })}
        />
      </div>
      <Select
        label={text().boardLanguage}
        value={settings.language}
        options={LANGUAGES as [WordSettings["language"], string][]}
        onChange={(language) => change({ language })}
      />
      {children}
      <h3>{text().ownWords}</h3>
      {ownWords}
    </>
  );
}
