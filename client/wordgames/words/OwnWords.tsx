/** The host's lists: which one this table uses, and the ways to make and change them. */

import { may } from "../../game";
import { Deleted } from "../../history/Deleted";
import type { WordSettings } from "../../protocol";
import { explain } from "../../tell";
import { Button } from "../../ui/Button";
import { Select } from "../../ui/fields";
import { Icon } from "../../ui/Icon";
import { explainOwn } from "../tell";
import { text } from "../text";
import {
  choose,
  chosenLanguage,
  draft,
  editing,
  isReading,
  pasted,
  read,
  refused,
  type Source,
  struck,
  target,
  typed,
} from "./draft";
import { Editor, edit } from "./Editor";
import { freeName, lists, problem, putToUse, type Use } from "./library";
import { Review } from "./Review";

const USES: Use[] = ["off", "mixed", "filled", "alone"];
const NAME_STEM_CHARS = 36;

export function OwnWords({ settings }: { settings: WordSettings }) {
  if (!may("manage")) {
    return (
      <>
        <Lists settings={settings} />
        <small class="quiet">{text().hostAddsWords}</small>
      </>
    );
  }
  const [why, source] = [problem.value, refused.value];
  return (
    <>
      {draft.value ? (
        <Review source={draft.value} list={draft.value.read} />
      ) : editing.value ? (
        <Editor list={editing.value} />
      ) : (
        <>
          <Lists settings={settings} />
          <Entry />
          <Deleted kinds={["list"]} />
        </>
      )}
      {why && (
        <p class="problem" role="alert" ref={(line) => line?.scrollIntoView({ block: "nearest" })}>
          {explainOwn(why) ?? explain(why)} {text().lists.unchanged}
        </p>
      )}
      {source && why?.code === "no_separators" && (
        <Button data-testid="split-at-spaces" onPress={() => choose({ split: "spaces" }, source)}>
          {text().reading.splitAtSpaces}
        </Button>
      )}
      {source && why?.code === "too_many_words" && !source.choices.columns && (
        <Button onPress={() => choose({ columns: "1" }, source)}>
          {text().reading.firstColumn}
        </Button>
      )}
    </>
  );
}

function Lists({ settings }: { settings: WordSettings }) {
  return (
    <>
      {lists().map(({ name, count }) => {
        const use = name === settings.own_list ? settings.own_words : "off";
        return (
          <div key={name} class="cn-list" data-testid="word-list" data-used={use !== "off"}>
            <Select
              label={`${name} (${count})`}
              value={use}
              options={USES.map((each) => [each, text().uses[each]])}
              onChange={(chosen) => putToUse(name, chosen)}
            />
            {may("manage") && (
              <Button class="round" aria-label={text().lists.edit(name)} onPress={() => edit(name)}>
                <Icon name="pen" />
              </Button>
            )}
          </div>
        );
      })}
    </>
  );
}

function begin(source: Source): Promise<void> {
  const stem = source.filename.replace(/\.\w+$/, "").slice(0, NAME_STEM_CHARS);
  struck.value = [];
  chosenLanguage.value = null;
  target.value = { name: freeName(stem.trim() || text().lists.unnamed), isNew: true };
  return read(source);
}

function Entry() {
  const upload = async (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (file) await begin({ file, filename: file.name, choices: {} });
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
            data-testid="upload-words"
            onChange={(event) => upload(event.currentTarget)}
          />
        </label>
        <Button
          class="primary"
          data-testid="read-words"
          disabled={!pasted.value || isReading.value}
          onPress={() => begin(typed(pasted.value))}
        >
          {isReading.value ? text().reading.busy : text().readWords}
        </Button>
      </div>
    </>
  );
}
