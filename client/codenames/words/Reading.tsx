/** What the reader had to guess about a file, for the host to put right. */

import type { WordList } from "../../protocol";
import { Button } from "../../ui/Button";
import { Select, Toggle } from "../../ui/fields";
import { text } from "../../wordgames/text";
import { choose, type Source } from "./draft";

const SPLITS = ["lines", "commas", "spaces"] as const;

export function Reading({ source, list }: { source: Source; list: WordList }) {
  const { columns, title, title_skipped, encoding, encodings, split, notes } = list;
  const { reading } = text();
  const toggleColumn = (toggled: number) => {
    const chosen = columns.filter(({ number, chosen }) => chosen !== (number === toggled));
    if (chosen.length > 0) choose({ columns: chosen.map(({ number }) => number).join() });
  };
  const noted = (code: string) => notes.some((note) => note.code === code);
  const mayHaveTitle = title_skipped || columns.length > 0 || noted("likely_title");
  return (
    <>
      {columns.length > 0 && (
        <fieldset class="cn-columns" aria-label={reading.columns}>
          {columns.map(({ number, sample, chosen }) => (
            <Button
              class="small"
              role="checkbox"
              data-testid="word-column"
              aria-checked={chosen}
              onPress={() => toggleColumn(number)}
            >
              <b>{reading.column(number)}</b>
              {sample.map((cell) => (
                <bdi>{cell}</bdi>
              ))}
            </Button>
          ))}
        </fieldset>
      )}
      {title.length > 0 && mayHaveTitle && (
        <Toggle
          label={reading.skipTitle}
          value={title_skipped}
          onChange={(skip) => choose({ title: skip ? "skip" : "keep" })}
        />
      )}
      {noted("spaces") && split !== "spaces" ? (
        <Button data-testid="split-at-spaces" onPress={() => choose({ split: "spaces" })}>
          {reading.splitAtSpaces}
        </Button>
      ) : (
        split && (
          <Select
            label={reading.split}
            value={split}
            options={SPLITS.map((each) => [each, reading.splits[each]])}
            onChange={(split) => choose({ split })}
          />
        )
      )}
      {encoding && source.filename && (noted("guessed_encoding") || source.choices.encoding) && (
        <Select
          label={reading.encoding}
          value={encoding}
          options={encodings.map((name) => [name, reading.encodings[name] ?? name.toUpperCase()])}
          onChange={(encoding) => choose({ encoding })}
        />
      )}
    </>
  );
}
