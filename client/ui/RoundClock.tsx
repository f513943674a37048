import { party } from "../game";
import { useSecondsLeft } from "../link/clock";
import { text } from "../text";

/** The time that is left of a tournament's present stage, as minutes and seconds. */
export function useStageTime(): string | null {
  const { ends_ms, left_ms } = party().crowd?.tournament ?? {};
  const seconds = useSecondsLeft(ends_ms) ?? (left_ms == null ? null : Math.ceil(left_ms / 1000));
  if (seconds === null) return null;
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
}

/** In the top bar, while a timed round is being played. */
export function RoundClock() {
  const time = useStageTime();
  const stage = party().crowd?.tournament?.stage;
  if (stage !== "last_deal" && (stage !== "playing" || time === null)) return null;
  return (
    <b class="round-clock" role="timer" data-testid="round-clock" data-stage={stage}>
      {stage === "playing" ? time : text().crowd.lastDeal}
    </b>
  );
}
