/** Handing a key to another screen. The host's screen may be a projector, so it takes a tap. */

import { useEffect, useState } from "preact/hooks";
import { party } from "../game";
import { route } from "../link/device";
import { HostCode } from "../lobby/Invite";
import type { Pass } from "../protocol";
import { askAsHost, explain, type Hosted } from "../tell";
import { text } from "../text";
import { Button } from "../ui/Button";
import { Sheet } from "../ui/Sheet";

export function PassControls() {
  return (
    <Sheet title={text().passControls}>
      <PassOn table={route} origin={party().origin} />
    </Sheet>
  );
}

const SAY_SHOWN_EVERY_MS = 1000;

type Powers = "table" | "host";
type Props = { table: Hosted; origin: string | null; tableOnly?: boolean };

export function PassOn({ table, origin, tableOnly }: Props) {
  const [pass, setPass] = useState<(Pass & { powers: Powers }) | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  useEffect(() => {
    if (!pass) return;
    const end = () => void askAsHost("pass/end", pass.code, table);
    const timer = setInterval(async () => {
      const answer = await askAsHost("pass/shown", pass.code, table);
      if (answer instanceof Response || answer.code === "offline") return;
      setProblem(text().passIsGone);
      setPass(null);
    }, SAY_SHOWN_EVERY_MS);
    addEventListener("pagehide", end);
    return () => {
      clearInterval(timer);
      removeEventListener("pagehide", end);
      end();
    };
  }, [pass]);
  const show = (powers: Powers) => async () => {
    const answer = await askAsHost(`pass?for=${powers}`, "", table);
    if (answer instanceof Response) setPass({ ...(await answer.json()), powers });
    else setProblem(explain(answer));
  };
  if (!origin) return <p class="problem">{text().noNetwork}</p>;
  if (pass) {
    return (
      <div class="invite">
        <HostCode holds={`${origin}/pass#${pass.code}`} label={text().passControls} table={table} />
        <p>
          {text().orType} <b class="address">{origin.replace("http://", "")}</b> {text().andCode}
        </p>
        <b class="code" data-testid="pass">
          {pass.code.replace(/..../, "$& ")}
        </b>
        <small>
          {text().passGives[pass.powers]} {text().passLasts}
        </small>
      </div>
    );
  }
  return (
    <>
      <p class="quiet">{text().passWarning}</p>
      <Button data-testid="pass-table" onPress={show("table")}>
        {text().passTable}
      </Button>
      {!tableOnly && (
        <Button data-testid="pass-host" onPress={show("host")}>
          {text().passHost}
        </Button>
      )}
      {problem && (
        <p class="problem" role="status">
          {problem}
        </p>
      )}
    </>
  );
}
