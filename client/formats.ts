/** What the languages' sentences can do with a value, as in `{team, lowercase}`. */

import { formatLocales } from "./language";

/** For a name inside a sentence. German leaves it out, since its nouns keep their capitals. */
export const lowercase = (words: string) => words.toLowerCase();

/** Milliseconds as seconds, with one decimal. */
export const seconds = (ms: number) =>
  (ms / 1000).toLocaleString(formatLocales(), {
    minimumFractionDigits: 1,
    maximumFractionDigits: 1,
    useGrouping: false,
  });

/** Gives `has_team` its value. A choice on the team itself could be fooled by a player's name. */
export const has = (value: unknown) => value !== null && value !== "";
