import { useEffect, useState } from "preact/hooks";
import { heldKeys } from "../link/keys";
import { refusal } from "../link/socket";
import type { Reply } from "../protocol";
import { explain } from "../tell";
import { text } from "../text";
import { Form } from "../ui/fields";
import { JoinFrame } from "./JoinFrame";

const PASS_LETTERS = 8;

/** For whoever cannot scan. It takes a table's code, or the longer one that passes on controls. */
export function Home() {
  const [code, setCode] = useState("");
  const [problem, setProblem] = useState<string | null>(null);
  const redeem = async (pass: string) => {
    const reply: Partial<Reply> = await fetch("/pass", { method: "POST", body: pass })
      .then((response) => response.json())
      .catch(() => ({}));
    if (reply.path) location.replace(reply.path);
    else setProblem(explain(reply.refusal ?? refusal("offline")));
  };
  useEffect(() => {
    if (location.pathname === "/pass" && location.hash) redeem(location.hash.slice(1));
  }, []);
  const go = () => {
    const letters = code.replace(/[^a-z]/gi, "").toUpperCase();
    if (letters.length === PASS_LETTERS) redeem(letters);
    else if (letters) location.assign(`/join/${letters}`);
  };
  return (
    <JoinFrame>
      <Form onSubmit={go}>
        <label class="stack">
          {text().tableCode}
          <input
            class="big code"
            data-testid="code"
            value={code}
            maxLength={12}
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
        <p class={problem ? "problem" : "quiet"} role="status">
          {problem ?? text().codeHint}
        </p>
      </Form>
      {heldKeys().length > 0 && (
        <a class="button plain" href="/host">
          {text().yourTable}
        </a>
      )}
    </JoinFrame>
  );
}
