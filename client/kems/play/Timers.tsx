/** Time that is seen to run out. It is information, so it also runs where motion is reduced. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { serverNow } from "../../link/clock";
import type { PlayView } from "../../protocol";
import { text } from "../text";

// An animation, even in steps, keeps the page at work in every frame.
const STEP_MS = 200;

/** Tells `draw` what share of the time has gone, from 0 to 1. */
function useRunningOut<E extends HTMLElement | SVGElement>(
  draw: (style: CSSStyleDeclaration, gone: number) => void,
  untilMs: number | null,
  fromMs?: number,
) {
  const element = useRef<E>(null);
  useLayoutEffect(() => {
    const style = (element.current as E).style;
    if (untilMs === null) return draw(style, 0);
    const startMs = fromMs ?? serverNow();
    const step = () => {
      const gone = (serverNow() - startMs) / Math.max(1, untilMs - startMs);
      draw(style, Math.min(Math.max(gone, 0), 1));
    };
    step();
    const timer = setInterval(step, STEP_MS);
    return () => clearInterval(timer);
  }, [untilMs, fromMs]);
  return element;
}

/** Runs out when the table is swept. It stands full while anyone holds five. */
export function SweepRing({ play, gripped }: { play: PlayView; gripped: boolean }) {
  const arc = useRunningOut<SVGCircleElement>(
    (style, gone) => style.setProperty("stroke-dashoffset", `${gone}`),
    play.sweep_ms,
    play.quiet_since_ms,
  );
  return (
    <svg
      class="sweep-ring"
      viewBox="-12 -12 24 24"
      role="img"
      aria-label={text().untilSweep}
      data-testid="sweep-ring"
      data-running={(gripped && play.sweep_ms !== null) || undefined}
    >
      <circle r="9" />
      <circle r="9" ref={arc} pathLength={1} />
    </svg>
  );
}

/** Under the fifth card, until it goes back. */
export function HoldBar({ untilMs }: { untilMs: number | null }) {
  const bar = useRunningOut<HTMLElement>(
    (style, gone) => style.setProperty("transform", `scaleX(${1 - gone})`),
    untilMs,
  );
  return <i class="hold-bar" ref={bar} />;
}
