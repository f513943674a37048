/** A paste or a file as the server read it, before it goes into the library. */

import { useState } from "preact/hooks";
import type { WordList } from "../../protocol";
import { text as shell } from "../../text";
import { Button } from "../../ui/Button";
import { Select } from "../../ui/fields";
import { say } from "../../ui/News";
import { text } from "../text";
import {
  chosenLanguage,
  draft,
  editing,
  isReading,
  pasted,
  type Source,
  struck,
  target,
} from "./draft";
import { saveEdit } from "./Editor";
import { LanguageOfList } from "./LanguageOfList";
import { freeName, lists, problem, saveList, type Use, wordsOf } from "./library";
import { Reading } from "./Reading";

const WORDS_A_PAGE = 100;
const BOARD_CARDS = 25;
const USES = ["filled", "mixed", "alone"] as const;

function leave(): void {
  problem.value = null;
  draft.value = null;
}

async function keep(kept: string[], use?: Use): Promise<void> {
  const { name, isNew } = target.value;
  const earlier = isNew ? [] : await wordsOf(name);
  const order = { name, words: [...(earlier ?? []), ...kept], use };
  if (!earlier) return;
  const language = chosenLanguage.value ?? draft.value?.read.language;
  if (!(await saveList({ ...order, ...(isNew ? { language } : { replaces: name, was: earlier }) })))
    return;
  if (!draft.value?.filename) pasted.value = "";
  leave();
  say(text().lists.saved(name), "good");
}

export function Review({ source, list }: { source: Source; list: WordList }) {
  const edit = editing.value;
  const out = new Set(struck.value);
  const kept = list.words.filter((word) => !out.has(word));
  const uses = USES.filter((use) => use !== "filled" || kept.length < BOARD_CARDS);
  return (
    <>
      <p role="status" data-testid="words-read">
        <b>{text().wordsRead(kept.length)}</b> {text().strikeHint}{" "}
        <small class="quiet">
          {list.notes.map(({ code, count }) => text().notes(count)[code]).join(" ")}
        </small>
      </p>
      <Reading source={source} list={list} />
      <Words words={list.words} out={out} />
      {!edit && <Target guessed={list.language} />}
      <fieldset class="cn-uses" disabled={isReading.value}>
        <Button class="small" onPress={leave}>
          {shell().cancel}
        </Button>
        {edit ? (
          <Button
            class="small primary"
            data-testid="save-list"
            onPress={() => saveEdit(edit, kept)}
          >
            {shell().save}
          </Button>
        ) : target.value.isNew ? (
          uses.map((use) => (
            <Button
              class={use === (uses.length > 2 ? "filled" : "alone") ? "small primary" : "small"}
              data-testid={`use-${use}`}
              onPress={() => keep(kept, use)}
            >
              {text().useThem[use]}
            </Button>
          ))
        ) : (
          <Button class="small primary" data-testid="add-to-list" onPress={() => keep(kept)}>
            {text().lists.add}
          </Button>
        )}
      </fieldset>
    </>
  );
}

function Words({ words, out }: { words: string[]; out: Set<string> }) {
  const [sought, seek] = useState("");
  const [shown, show] = useState(WORDS_A_PAGE);
  const matches = words.filter((word) => word.toLowerCase().includes(sought.trim().toLowerCase()));
  const strike = (word: string) => {
    struck.value = out.has(word) ? [...out].filter((each) => each !== word) : [...out, word];
  };
  return (
    <>
      {(words.length > WORDS_A_PAGE || sought) && (
        <input
          type="search"
          aria-label={text().findWord}
          placeholder={text().findWord}
          value={sought}
          onInput={(event) => seek(event.currentTarget.value)}
        />
      )}
      <div class="cn-draft" aria-busy={isReading.value}>
        {matches.slice(0, shown).map((word) => (
          <Button
            key={word}
            class="small"
            role="checkbox"
            data-testid="own-word"
            aria-checked={!out.has(word)}
            onPress={() => strike(word)}
          >
            <bdi>{word}</bdi>
          </Button>
        ))}
        {matches.length > shown && (
          <Button class="small plain" onPress={() => show(shown + WORDS_A_PAGE)}>
            {text().more(matches.length - shown)}
          </Button>
        )}
      </div>
    </>
  );
}

function Target({ guessed }: { guessed: WordList["language"] }) {
  const { name, isNew } = target.value;
  const names = lists().map((list): [string | null, string] => [list.name, list.name]);
  return (
    <>
      {names.length > 0 && (
        <Select
          label={text().lists.putIn}
          value={isNew ? null : name}
          options={[[null, text().lists.aNewOne], ...names]}
          onChange={(chosen) => {
            target.value = { name: chosen ?? freeName(text().lists.unnamed), isNew: !chosen };
          }}
        />
      )}
      {isNew && (
        <label class="field">
          <span>{text().lists.name}</span>
          <input
            data-testid="list-name"
            dir="auto"
            value={name}
            onInput={(event) => {
              target.value = { name: event.currentTarget.value, isNew };
            }}
          />
        </label>
      )}
      {isNew && (
        <LanguageOfList
          value={chosenLanguage.value ?? guessed}
          onChange={(language) => {
            chosenLanguage.value = language;
          }}
        />
      )}
    </>
  );
}
