import { nameOf, namesOf, party } from "../../game";
import type { Settings as KemsSettings, KemsView, SettingChanges } from "../../protocol";
import { text as shell } from "../../text";
import { Choice, Select, Toggle } from "../../ui/fields";
import { goalOf } from "../pieces/scoring";
import { tell } from "../tell";
import { text } from "../text";

const TARGETS = Array.from({ length: 20 }, (_, index) => index + 1);
const SWEEP_TIMERS_S = [10, 15, 20, 30, 45, 60];
const USUAL_SWEEP_S = 20;
const RULES = ["written", "kemps"] as const;
const PACES = ["relaxed", "normal", "quick"] as const;
const HEAD_STARTS_MS = [500, 1000];

type Option = [number | null, string];

const change = (settings: SettingChanges) => tell("configure", { settings });

/** The goal and the pace, and whatever else is out of the ordinary. */
export function chosenSettings(game: KemsView): string[] {
  const { pace, head_starts, gestures, sweep_after_s, eyes_up } = game.settings;
  return [
    goalOf(game),
    text().atPace[pace],
    ...(eyes_up && game.table_screen ? [text().eyesUp.name] : []),
    ...HEAD_STARTS_MS.flatMap((ms) => {
      const players = head_starts.filter((each) => each.ms === ms).map(({ player }) => player);
      return players.length ? [text().hasHeadStart(namesOf(players), text().seconds(ms))] : [];
    }),
    ...(gestures ? [text().withGestures] : []),
    ...(sweep_after_s === USUAL_SWEEP_S ? [] : [text().withSweepTimer(sweep_after_s)]),
  ];
}

export function Settings({ game: { settings, stage, table_screen } }: { game: KemsView }) {
  const isBetweenMatches = stage === "lobby" || stage === "match_over";
  return (
    <>
      {isBetweenMatches && (
        <Choice
          label={text().houseRules}
          value={settings.rules}
          options={RULES.map((rules) => [rules, text().ruleNames[rules]])}
          onChange={(rules) => change({ rules })}
        />
      )}
      {isBetweenMatches && settings.rules === "kemps" && (
        <small class="quiet">{text().kempsHint}</small>
      )}
      {isBetweenMatches && settings.rules === "written" && (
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
      <Choice
        label={text().pace}
        value={settings.pace}
        options={PACES.map((pace) => [pace, text().paces[pace]])}
        onChange={(pace) => change({ pace, sweep_when_quiet: true })}
      />
      <small class="quiet pace-hint">{text().paceHints[settings.pace]}</small>
      {table_screen && stage !== "lobby" && (
        <Toggle
          label={text().eyesUp.offer}
          value={settings.eyes_up}
          onChange={(eyes_up) => change({ eyes_up })}
        />
      )}
      <HeadStarts settings={settings} />
      <details>
        <summary>{text().moreSettings}</summary>
        <div class="stack">
          <Toggle
            label={text().gesturesForAll}
            value={settings.gestures}
            onChange={(gestures) => change({ gestures })}
          />
          <Select
            label={text().sweepTimer}
            value={settings.sweep_after_s}
            options={[...SWEEP_TIMERS_S.map((s): Option => [s, `${s} s`]), [null, shell().off]]}
            onChange={(sweep_after_s) => change({ sweep_after_s, sweep_when_quiet: true })}
          />
        </div>
      </details>
    </>
  );
}

function HeadStarts({ settings: { head_starts } }: { settings: KemsSettings }) {
  const others = party().players.filter(
    ({ id, bot }) => !bot && head_starts.every(({ player }) => player !== id),
  );
  const add = (player: number | null) =>
    player !== null &&
    change({ head_starts: [...head_starts, { player, ms: Math.min(...HEAD_STARTS_MS) }] });
  const set = (player: number, ms: number) => {
    const all = head_starts.map((each) => (each.player === player ? { player, ms } : each));
    change({ head_starts: all.filter((each) => each.ms > 0) });
  };
  return (
    <>
      <Select
        key={head_starts.length}
        label={text().headStartFor}
        value={null}
        options={[
          [null, head_starts.length ? text().oneMore : text().nobody],
          ...others.map(({ id, name }): Option => [id, name]),
        ]}
        onChange={add}
      />
      {head_starts.map(({ player, ms }) => (
        <Choice
          key={player}
          label={nameOf(player)}
          value={ms}
          options={[0, ...HEAD_STARTS_MS].map((ms) => [ms, ms ? text().seconds(ms) : shell().off])}
          onChange={(ms) => set(player, ms)}
        />
      ))}
    </>
  );
}
