/** The host's own words: pasted or uploaded, shown as the server read them, and then used. */

import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { refusal } from "../link/socket";
import type { Refusal, WordList } from "../protocol";
import { askAsHost, explain } from "../tell";
import { text as shell } from "../text";
import { Button } from "../ui/Button";
import { say } from "../ui/News";
import { explainOwn } from "./tell";
import { text } from "./text";

const LARGEST_FILE_BYTES = 1_000_000;
const WORDS_A_PAGE = 100;

// Outside the sheet, so that closing it by mistake loses nothing.
const pasted = signal("");
const draft = signal<WordList | null>(null);
const struck = signal<string[]>([]);

type Complain = (problem: Refusal | null) => void;

export function OwnWords() {
  const [problem, complain] = useState<Refusal | null>(null);
  return (
    <>
      {draft.value ? (
        <Review list={draft.value} complain={complain} />
      ) : (
        <Entry complain={complain} />
      )}
      {problem && (
        <p class="problem" role="alert" ref={(line) => line?.scrollIntoView({ block: "nearest" })}>
          {explainOwn(problem) ?? explain(problem)} {text().listStays}
        </p>
      )}
    </>
  );
}

function Entry({ complain }: { complain: Complain }) {
  const read = async (file: Blob, name: string) => {
    complain(null);
    if (file.size > LARGEST_FILE_BYTES) return complain(refusal("too_big"));
    const answer = await askAsHost(`words?name=${encodeURIComponent(name)}`, file);
    if (!(answer instanceof Response)) return complain(answer);
    struck.value = [];
    draft.value = await answer.json();
  };
  const upload = async (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (file) await read(file, file.name);
    input.value = "";
  };
  return (
    <>
      <textarea
        rows={3}
        data-testid="paste-words"
        aria-label={text().pasteHere}
        placeholder={text().pasteHere}
        value={pasted.value}
        onInput={(event) => {
          pasted.value = event.currentTarget.value;
        }}
      />
      <div class="row actions">
        <label class="button cn-upload">
          {text().upload}
          <input
            type="file"
            accept=".txt,.csv,.tsv,.xlsx"
            data-testid="upload-words"
            onChange={(event) => upload(event.currentTarget)}
          />
        </label>
        <Button
          class="primary"
          data-testid="read-words"
          disabled={!pasted.value}
          onPress={() => read(new Blob([pasted.value]), "")}
        >
          {text().readWords}
        </Button>
      </div>
    </>
  );
}

function Review({ list: { words, notes }, complain }: { list: WordList; complain: Complain }) {
  const [sought, seek] = useState("");
  const [shown, show] = useState(WORDS_A_PAGE);
  const out = new Set(struck.value);
  const matches = words.filter((word) => word.toLowerCase().includes(sought.trim().toLowerCase()));
  const strike = (word: string) => {
    if (!out.delete(word)) out.add(word);
    struck.value = [...out];
  };
  const leave = () => {
    complain(null);
    draft.value = null;
  };
  const keep = async (use: "mixed" | "alone") => {
    const args = { words: words.filter((word) => !out.has(word)), use };
    const answer = await askAsHost(
      "order",
      JSON.stringify({ to: "codenames", name: "own_words", args }),
    );
    if (!(answer instanceof Response)) return complain(answer);
    pasted.value = "";
    leave();
    say(text().wordsKept(args.words.length), "good");
  };
  return (
    <>
      <p role="status" data-testid="words-read">
        <b>{text().wordsRead(words.length - out.size)}</b> {text().strikeHint}{" "}
        <small class="quiet">
          {notes.map(({ code, count }) => text().notes(count)[code]).join(" ")}
        </small>
      </p>
      {words.length > WORDS_A_PAGE && (
        <input
          type="search"
          aria-label={text().findWord}
          placeholder={text().findWord}
          value={sought}
          onInput={(event) => seek(event.currentTarget.value)}
        />
      )}
      <div class="cn-draft">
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
      <div class="row actions">
        <Button class="small" onPress={leave}>
          {shell().cancel}
        </Button>
        {(["mixed", "alone"] as const).map((use) => (
          <Button class="small primary" data-testid={`use-${use}`} onPress={() => keep(use)}>
            {text().useThem[use]}
          </Button>
        ))}
      </div>
    </>
  );
}
