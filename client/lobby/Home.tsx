import { useState } from "preact/hooks";
import { hostKeys } from "../link/device";
import { text } from "../text";
import { Form } from "../ui/fields";
import { JoinFrame } from "./JoinFrame";

/** For whoever cannot scan. */
export function Home() {
  const [code, setCode] = useState("");
  const letters = code.replace(/[^a-z]/gi, "").toUpperCase();
  return (
    <JoinFrame>
      <Form onSubmit={() => letters && location.assign(`/join/${letters}`)}>
        <label class="stack">
          {text().tableCode}
          <input
            class="big code"
            data-testid="code"
            value={code}
            maxLength={8}
            autoCapitalize="characters"
            autoComplete="off"
            autoCorrect="off"
            spellcheck={false}
            onInput={(event) => setCode(event.currentTarget.value)}
          />
        </label>
        <button type="submit" class="button primary big">
          {text().go}
        </button>
        <p class="quiet">{text().codeHint}</p>
      </Form>
      {Object.keys(hostKeys.value).length > 0 && (
        <a class="button plain" href="/host">
          {text().yourTables}
        </a>
      )}
    </JoinFrame>
  );
}
