/** The assassin fills the screen for a moment. A tap ends it sooner. */

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { REST_MS } from "../ui/guard";
import { CardName, type Named } from "./cards";
import { Portrait } from "./marks";

const MOMENT_MS = 2600;

export const assassin = signal<{ card: Named; why: string; sinceMs: number } | null>(null);

function dismiss(): void {
  assassin.value = null;
}

export function Assassin() {
  const met = assassin.value;
  useEffect(() => {
    const timer = met ? window.setTimeout(dismiss, MOMENT_MS) : 0;
    return () => clearTimeout(timer);
  }, [met]);
  useEffect(() => dismiss, []);
  if (!met) return null;
  // The banner says the same to screen readers.
  return (
    <div
      class="cn-assassin"
      data-testid="assassin"
      aria-hidden="true"
      onClick={({ timeStamp }) => timeStamp > met.sinceMs + REST_MS && dismiss()}
    >
      <Portrait of="assassin" />
      <strong>
        <CardName card={met.card} />
      </strong>
      <p>{met.why}</p>
    </div>
  );
}
