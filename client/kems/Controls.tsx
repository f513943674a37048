import { useRef } from "preact/hooks";
import { device } from "../game";
import type { Settings as KemsSettings, KemsView } from "../protocol";
import { text as shell } from "../text";
import { Button, ConfirmButton } from "../ui/Button";
import { Select, Toggle } from "../ui/fields";
import { tell } from "./orders";
import { text } from "./text";

const TARGETS = Array.from({ length: 20 }, (_, index) => index + 1);
const SWEEP_TIMERS_S = [10, 15, 20, 30, 45, 60];

type Option = [number | null, string];

export function Settings({ game: { settings, stage } }: { game: KemsView }) {
  // A second change, made before the first is answered, must not undo it.
  const unanswered = useRef<KemsSettings | null>(null);
  const change = async (changes: Partial<KemsSettings>) => {
    const wanted = { ...(unanswered.current ?? settings), ...changes };
    unanswered.current = wanted;
    await tell("configure", { settings: wanted });
    if (unanswered.current === wanted) unanswered.current = null;
  };
  return (
    <>
      {(stage === "lobby" || stage === "match_over") && (
        <Select
          label={text().target}
          value={settings.target}
          options={[
            ...TARGETS.map((points): Option => [points, `${points}`]),
            [null, text().noEnd],
          ]}
          onChange={(target) => change({ target })}
        />
      )}
      <Select
        label={text().sweepTimer}
        value={settings.sweep_after_s}
        options={[...SWEEP_TIMERS_S.map((s): Option => [s, `${s} s`]), [null, shell().off]]}
        onChange={(sweep_after_s) => change({ sweep_after_s })}
      />
      <Toggle
        label={text().gesturesForAll}
        value={settings.gestures}
        onChange={(gestures) => change({ gestures })}
      />
    </>
  );
}

/** The menu's part for whoever leads, during a match. */
export function Controls({ game, close }: { game: KemsView; close: () => void }) {
  const { controls } = device();
  if (!controls) return null;
  const order = (name: "pause" | "force_sweep" | "finish" | "deal_now") => () => {
    close();
    tell(name, {});
  };
  const { stage, match } = game;
  const running = !match?.pause;
  return (
    <>
      {running && (stage === "play" || stage === "round_over") && (
        <Button class="primary" data-testid="pause" onPress={order("pause")}>
          {shell().pause}
        </Button>
      )}
      {running && stage === "play" && controls.hosts && (
        <Button onPress={order("force_sweep")}>{text().forceSweep}</Button>
      )}
      {running && (stage === "signs" || stage === "round_over") && (
        <Button onPress={order("deal_now")}>{text().dealNow}</Button>
      )}
      {stage !== "match_over" && (
        <ConfirmButton class="danger" onPress={order("finish")}>
          {text().endMatch}
        </ConfirmButton>
      )}
      <Settings game={game} />
    </>
  );
}
