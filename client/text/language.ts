import { computed, effect } from "@preact/signals";
import { remembered } from "../link/device";

export const LANGUAGES = { nb: "Norsk", en: "English" } as const;
export type Language = keyof typeof LANGUAGES;

function known(tag: string | null): Language | undefined {
  const code = tag
    ?.toLowerCase()
    .replace(/-.*/, "")
    .replace(/^(no|nn)$/, "nb");
  return code && code in LANGUAGES ? (code as Language) : undefined;
}

// The page arrives marked with the server's language, which is the last resort.
const preferred = [...navigator.languages, document.documentElement.lang].map(known).find(Boolean);

export const chosenLanguage = remembered<Language | null>("language", null);
export const language = computed(() => known(chosenLanguage.value) ?? preferred ?? "en");

effect(() => {
  document.documentElement.lang = language.value;
});

/** The words in this device's language. A component that reads them follows a switch. */
export function inLanguage<T>(words: Record<Language, T>): () => T {
  return () => words[language.value];
}
