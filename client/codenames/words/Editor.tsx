/** One of the library's lists, to see, correct, add to, rename or delete. */

import { text as shell } from "../../text";
import { Button, ConfirmButton } from "../../ui/Button";
import { say } from "../../ui/News";
import { text } from "../../wordgames/text";
import { editing } from "./draft";
import { deleteList, problem, saveList, wordsOf } from "./library";

type List = NonNullable<typeof editing.value>;

export async function edit(name: string): Promise<void> {
  const words = await wordsOf(name);
  if (words) editing.value = { was: name, words, name, lines: `${words.join("\n")}\n` };
}

function leave(): void {
  editing.value = null;
  problem.value = null;
}

export function Editor({ list }: { list: List }) {
  const change = (changes: Partial<List>) => {
    editing.value = { ...list, ...changes };
  };
  const save = async () => {
    const words = list.lines.split("\n").filter((line) => line.trim());
    if (!(await saveList({ name: list.name, words, replaces: list.was, was: list.words }))) return;
    leave();
    say(text().lists.saved(list.name), "good");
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
      <div class="row actions">
        <ConfirmButton class="small danger" data-testid="delete-list" onPress={remove}>
          {text().lists.delete}
        </ConfirmButton>
        <Button class="small" onPress={leave}>
          {shell().cancel}
        </Button>
        <Button class="small primary" data-testid="save-list" onPress={save}>
          {shell().save}
        </Button>
      </div>
    </>
  );
}
