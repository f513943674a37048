/** One of the library's lists, to see, correct, add to, rename or delete. */

import type { WordList } from "../../protocol";
import { text as shell } from "../../text";
import { Button, ConfirmButton } from "../../ui/Button";
import { say } from "../../ui/News";
import { text } from "../text";
import { draft, type Edit, editing, read, refused, struck, typed } from "./draft";
import { LanguageOfList } from "./LanguageOfList";
import { deleteList, lists, problem, request, saveList, wordsOf } from "./library";

/** The notes that need no review, since no word is lost. */
const HARMLESS_NOTES = ["duplicates", "numbering"];

export async function edit(name: string): Promise<void> {
  const words = await wordsOf(name);
  const language = lists().find((list) => list.name === name)?.language;
  if (!words || !language) return;
  editing.value = { was: name, words, name, language, lines: `${words.join("\n")}\n` };
}

function leave(): void {
  editing.value = draft.value = refused.value = problem.value = null;
}

/** New and changed lines are read as a paste is. The others are cards already, and stay as they are. */
async function readAndSave(list: Edit): Promise<void> {
  const cards = new Set(list.words);
  const fresh = list.lines.split("\n").filter((line) => !cards.has(line.trim()));
  if (!fresh.join("").trim()) return saveEdit(list, []);
  const source = typed(fresh.join("\n"));
  const found = await request<WordList>("words", source.choices, source.file);
  if (found?.notes.every(({ code }) => HARMLESS_NOTES.includes(code))) {
    return saveEdit(list, found.words);
  }
  struck.value = [];
  return read(source);
}

/** Saves the list, with `fresh` in place of its new and changed lines. */
export async function saveEdit(list: Edit, fresh: string[]): Promise<void> {
  const [cards, waiting] = [new Set(list.words), [...fresh]];
  const lines = list.lines.split("\n").map((line) => line.trim());
  const placed = lines
    .filter(Boolean)
    .flatMap((line) => (cards.has(line) ? line : (waiting.shift() ?? [])));
  const { name, language, was: replaces, words: was } = list;
  if (!(await saveList({ name, language, replaces, was, words: [...placed, ...waiting] }))) return;
  leave();
  say(text().lists.saved(name), "good");
}

export function Editor({ list }: { list: Edit }) {
  const change = (changes: Partial<Edit>) => {
    editing.value = { ...list, ...changes };
  };
  const remove = async () => (await deleteList(list.was)) && leave();
  return (
    <>
      <input
        data-testid="list-name"
        aria-label={text().lists.name}
        dir="auto"
        value={list.name}
        onInput={(event) => change({ name: event.currentTarget.value })}
      />
      <label class="stack">
        <small class="quiet">{text().lists.oneALine}</small>
        <textarea
          rows={8}
          data-testid="list-words"
          autoCapitalize="off"
          value={list.lines}
          onInput={(event) => change({ lines: event.currentTarget.value })}
        />
      </label>
      <LanguageOfList value={list.language} onChange={(language) => change({ language })} />
      <div class="row actions">
        <ConfirmButton class="small danger" data-testid="delete-list" onPress={remove}>
          {text().lists.delete}
        </ConfirmButton>
        <Button class="small" onPress={leave}>
          {shell().cancel}
        </Button>
        <Button class="small primary" data-testid="save-list" onPress={() => readAndSave(list)}>
          {shell().save}
        </Button>
      </div>
    </>
  );
}
