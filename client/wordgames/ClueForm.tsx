/** Above the board, so that the phone's keyboard covers as little of the key as it can. */

import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { Button } from "../ui/Button";
import { Form } from "../ui/fields";
import { hush, say } from "../ui/News";
import { showSheet } from "../ui/Sheet";
import { explainOwn, type Turn, tell } from "./tell";
import { text } from "./text";

const LONGEST_TYPED = 64;
const TIME_TO_READ_MS = 12_000;
const SAID_WITH_NUMBER = /^(\S+)\s+(\d+)$/;
const WARNINGS = ["likely_compound", "likely_form"];

// Outside the form, so that a pause loses nothing.
const draft = signal({ id: "", typed: "" });

/** What is typed is kept for as long as `draftId` stays the same. */
export function ClueForm({
  game: { turn, clue_numbers },
  draftId,
}: {
  game: Turn;
  draftId: string;
}) {
  const typed = draft.value.id === draftId ? draft.value.typed : "";
  const setTyped = (now: string) => {
    draft.value = { id: draftId, typed: now };
  };
  const [chosen, choose] = useState<number | null>(1);
  const [warnedOf, warn] = useState<string | null>(null);
  // "sea 3" is how a clue is said, so it may be typed that way too.
  const [, word = typed.trim(), digit] = typed.trim().match(SAID_WITH_NUMBER) ?? [];
  const number = digit && clue_numbers.includes(Number(digit)) ? Number(digit) : chosen;
  const insist = word === warnedOf;

  const give = async () => {
    if (!word) return showSheet("spoken");
    hush();
    (document.activeElement as HTMLElement).closest("input")?.blur();
    const said = { turn, word, number: digit ? Number(digit) : chosen, insist };
    const { refusal } = await tell("clue", said);
    if (!refusal || !WARNINGS.includes(refusal.code)) return;
    warn(word);
    say(explainOwn(refusal), "plain", TIME_TO_READ_MS);
  };
  return (
    <Form class="cn-banner cn-form" onSubmit={give}>
      <input
        data-testid="clue-word"
        aria-label={text().yourClue}
        placeholder={text().yourClue}
        value={typed}
        maxLength={LONGEST_TYPED}
        autoComplete="off"
        autoCapitalize="off"
        enterKeyHint="done"
        onInput={(event) => setTyped(event.currentTarget.value)}
        onKeyDown={(event) => {
          // Enter must not send a number that was never chosen, nor wave a warning through.
          if (event.key !== "Enter" || (digit && !insist)) return;
          event.preventDefault();
          (event.currentTarget.nextElementSibling as HTMLElement).focus();
        }}
      />
      <select
        data-testid="clue-number"
        aria-label={text().howMany}
        value={`${number}`}
        onChange={(event) => {
          choose(clue_numbers[event.currentTarget.selectedIndex] ?? null);
          setTyped(word);
        }}
      >
        {clue_numbers.map((each) => (
          <option value={`${each}`}>{each ?? "∞"}</option>
        ))}
      </select>
      <Button class="primary small" data-testid="give-clue" onPress={give}>
        {insist ? text().giveAnyway : text().give}
      </Button>
    </Form>
  );
}
