/** Words on their way into the library. They live outside the sheet, so closing it loses nothing. */

import { signal } from "@preact/signals";
import { refusal } from "../../link/socket";
import type { WordList } from "../../protocol";
import { type ListLanguage, problem, request } from "./library";

const LARGEST_FILE_BYTES = 1_000_000;

type Choice = "sheets" | "columns" | "title" | "asides" | "encoding" | "split";
export type Choices = Partial<Record<Choice, string>>;
export type Source = { file: Blob; filename: string; choices: Choices };
export type Edit = {
  was: string;
  words: string[];
  name: string;
  lines: string;
  language: ListLanguage;
};

export const typed = (lines: string): Source => ({
  file: new Blob([lines]),
  filename: "",
  choices: { encoding: "utf-8" },
});

export const pasted = signal("");
/** A file or a paste, and what the server read in it. */
export const draft = signal<(Source & { read: WordList }) | null>(null);
export const struck = signal<string[]>([]);
/** The list that the words go into: one of the library's, or else a new one. */
export const target = signal({ name: "", isNew: true });
/** A list that is being corrected, one word a line, with its name and words as they were. */
export const editing = signal<Edit | null>(null);
/** The language that the host chose for a new list, in place of the server's guess. */
export const chosenLanguage = signal<ListLanguage | null>(null);

/** The source that was last refused, which another choice may make readable. */
export const refused = signal<Source | null>(null);

export const isReading = signal(false);

let latest: Source | null = null;

/** Adds to the choices so far, also those that the server has not answered yet. */
export function choose(choices: Choices, source = latest): void {
  if (!source) return;
  // Another split or sheet has other columns.
  const { columns, ...others } = source.choices;
  const kept = choices.split || choices.sheets ? others : source.choices;
  read({ ...source, choices: { ...kept, ...choices } });
}

export async function read(source: Source): Promise<void> {
  const { file, choices } = source;
  if (file.size > LARGEST_FILE_BYTES) {
    problem.value = refusal("too_big");
    return;
  }
  latest = source;
  isReading.value = true;
  const found = await request<WordList>("words", choices, file);
  if (source !== latest) return;
  isReading.value = false;
  refused.value = found ? null : source;
  if (found) draft.value = { ...source, read: found };
  else latest = draft.value;
}
