/** Time that is seen to run out. It is information, so it also runs where motion is reduced. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { serverNow } from "../link/clock";
import type { PlayView } from "../protocol";
import { text } from "./text";

const STEP_MS = 100; // drawing it every frame would cost a slow phone its quick answer

function useRunningOut<E extends Element>(
  frames: Keyframe[],
  untilMs: number | null,
  fromMs?: number,
) {
  const element = useRef<E>(null);
  useLayoutEffect(() => {
    if (untilMs === null) return;
    const startMs = fromMs ?? serverNow();
    const duration = Math.max(STEP_MS, untilMs - startMs);
    const easing = `steps(${Math.ceil(duration / STEP_MS)})`;
    const timing = { duration, delay: startMs - serverNow(), easing, fill: "both" } as const;
    const animation = element.current?.animate(frames, timing);
    return () => animation?.cancel();
  }, [untilMs, fromMs]);
  return element;
}

/** Runs out when the table is swept. It stands full while anyone holds five. */
export function SweepRing({ play, gripped }: { play: PlayView; gripped: boolean }) {
  const frames = [{ strokeDashoffset: 0 }, { strokeDashoffset: 1 }];
  const arc = useRunningOut<SVGCircleElement>(frames, play.sweep_ms, play.quiet_since_ms);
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
  const frames = [{ transform: "none" }, { transform: "scaleX(0)" }];
  return <i class="hold-bar" ref={useRunningOut<HTMLElement>(frames, untilMs)} />;
}
