import type { ComponentChildren } from "preact";
import { chosenLanguage, fetchWords, LANGUAGES, language } from "../language";
import { text } from "../text";
import { Button } from "./Button";

type Field<T> = { label: string; value: T; onChange: (value: T) => void };
type Options<T> = { options: [value: T, label: string][] };

/** A few options side by side. */
export function Choice<T>({
  label,
  value,
  options,
  onChange,
  bare,
}: Field<T> & Options<T> & { bare?: boolean }) {
  return (
    <div class="field">
      {!bare && <span>{label}</span>}
      <fieldset class="choice" aria-label={label}>
        {options.map(([option, name]) => (
          <Button aria-pressed={option === value} onPress={() => onChange(option)}>
            {name}
          </Button>
        ))}
      </fieldset>
    </div>
  );
}

/** Many options, in the browser's own list. */
export function Select<T>({
  label,
  value,
  options,
  onChange,
  bare,
}: Field<T> & Options<T> & { bare?: boolean }) {
  const choose = (index: number) => {
    const option = options[index];
    if (option) onChange(option[0]);
  };
  return (
    <label class="field">
      <span class={bare ? "unseen" : undefined}>{label}</span>
      <select
        value={options.findIndex(([option]) => option === value)}
        onChange={(event) => choose(event.currentTarget.selectedIndex)}
      >
        {options.map(([, name], index) => (
          <option value={index}>{name}</option>
        ))}
      </select>
    </label>
  );
}

export function Toggle({ label, value, onChange, testId }: Field<boolean> & { testId?: string }) {
  return (
    <Button
      class="field toggle"
      role="switch"
      data-testid={testId}
      aria-checked={value}
      onPress={() => onChange(!value)}
    >
      <span>{label}</span>
      <span class="knob" />
    </Button>
  );
}

export function LanguageSwitch({ bare }: { bare?: boolean }) {
  return (
    <Select
      bare={bare}
      label={text().language}
      value={language.value}
      options={LANGUAGES}
      onChange={(chosen) => {
        chosenLanguage.value = chosen;
        fetchWords();
      }}
    />
  );
}

/** A form that never leaves the page. */
export function Form(props: { class?: string; onSubmit: () => void; children: ComponentChildren }) {
  const submit = (event: Event) => {
    event.preventDefault();
    props.onSubmit();
  };
  return (
    <form class={props.class ?? "stack"} onSubmit={submit}>
      {props.children}
    </form>
  );
}
