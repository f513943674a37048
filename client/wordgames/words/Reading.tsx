/** What the reader had to guess about a file, for the host to put right. */

import type { WordColumn, WordList } from "../../protocol";
import { Button } from "../../ui/Button";
import { Select, Toggle } from "../../ui/fields";
import { text } from "../text";
import { choose, type Source } from "./draft";

const SPLITS = ["lines", "columns", "commas", "spaces"] as const;

export function Reading({ source, list }: { source: Source; list: WordList }) {
  const { sheets, columns, title, title_skipped, encoding, encodings, split, notes } = list;
  const { reading } = text();
  const noted = (code: string) => notes.some((note) => note.code === code);
  const mayHaveTitle =
    title_skipped || source.choices.title || columns.length > 0 || noted("likely_title");
  const keepsAsides = source.choices.asides === "keep";
  return (
    <>
      <Parts kind="sheet" parts={sheets} />
      <Parts kind="column" parts={columns} />
      {title.length > 0 && mayHaveTitle && (
        <Toggle
          label={reading.skipTitle(title.join(" / "))}
          testId="skip-title"
          value={title_skipped}
          onChange={(skip) => choose({ title: skip ? "skip" : "keep" })}
        />
      )}
      {(noted("asides") || keepsAsides) && (
        <Toggle
          label={reading.skipAsides}
          value={!keepsAsides}
          onChange={(skip) => choose({ asides: skip ? "skip" : "keep" })}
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
          options={encodings.map((name) => [
            name,
            (reading.encodings as Record<string, string>)[name] ?? name.toUpperCase(),
          ])}
          onChange={(encoding) => choose({ encoding })}
        />
      )}
    </>
  );
}

/** The sheets or columns. A tap takes or leaves one, and a tap on the only one moves to the next. */
function Parts({ kind, parts }: { kind: "sheet" | "column"; parts: WordColumn[] }) {
  if (parts.length === 0) return null;
  const toggle = (toggled: number) => {
    const left = parts.filter(({ number, chosen }) => chosen !== (number === toggled));
    const next = parts.find(({ number }) => number > toggled) ?? parts[0];
    const numbers = left.length > 0 ? left.map(({ number }) => number) : [next?.number];
    choose({ [`${kind}s`]: numbers.join() });
  };
  return (
    <fieldset class="cn-columns" aria-label={text().reading[`${kind}s`]}>
      {parts.map(({ number, sample, chosen }) => (
        <Button
          class="small"
          role="checkbox"
          data-testid={`word-${kind}`}
          aria-checked={chosen}
          onPress={() => toggle(number)}
        >
          <b>{text().reading[kind](number)}</b>
          {sample.map((cell) => (
            <bdi>{cell}</bdi>
          ))}
        </Button>
      ))}
    </fieldset>
  );
}
