/** Which language this screen is in, and fetching its words. */

import { computed, effect, signal } from "@preact/signals";
import { orReload } from "./link/fetching";
import { remembered } from "./link/storage";

type Offered = { code: string; name: string; also_for: string[]; formats: string[] };

/** build.mjs fills this in from each language's language.toml. */
declare const BUILT_LANGUAGES: string;
const OFFERED: Offered[] = JSON.parse(BUILT_LANGUAGES);
/** Each language's code, and its own name for itself. */
export const LANGUAGES = OFFERED.map(({ code, name }): [string, string] => [code, name]);

function known(tag: string | null): string | undefined {
  const asked = tag?.toLowerCase().replace(/-.*/, "") ?? "";
  return OFFERED.find(({ code, also_for }) => code === asked || also_for.includes(asked))?.code;
}

// The page arrives marked with the server's language, which is the last resort.
const preferred = [...navigator.languages, document.documentElement.lang].map(known).find(Boolean);

export const chosenLanguage = remembered<string | null>("language", null);
const wanted = computed(() => known(chosenLanguage.value) ?? preferred ?? "en");
/** Follows the choice once the words have come. */
export const language = signal(wanted.peek());
const fetchers: ((code: string) => Promise<void>)[] = [];

effect(() => {
  document.documentElement.lang = language.value;
});

/** What to give `Intl` for this screen's lists, numbers and dates. */
export const formatLocales = () =>
  OFFERED.find(({ code }) => code === language.value)?.formats ?? [];

/** The words in this screen's language, after `fetchWords`. A component follows a switch. */
export function inLanguage<T>(fetchFile: (code: string) => Promise<{ words: T }>): () => T {
  const fetched: Record<string, T> = {};
  fetchers.push(async (code) => {
    fetched[code] = (await orReload(fetchFile(code))).words;
  });
  return () => fetched[language.value] as T;
}

export async function fetchWords(): Promise<void> {
  const code = wanted.value;
  await Promise.all(fetchers.map((each) => each(code)));
  if (code === wanted.value) language.value = code;
  else await fetchWords();
}
