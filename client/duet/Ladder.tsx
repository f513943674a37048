/** The steps of difficulty, with the group's best result on each. */

import { device, isSideTable } from "../game";
import type { DuetScore, DuetStep, DuetView } from "../protocol";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { closeSheet, openSheet, Sheet, showSheet } from "../ui/Sheet";
import { tell } from "./tell";
import { text } from "./text";

export const AGENTS = 15;

const isWon = ({ best }: DuetStep) => best?.found === AGENTS;

export const stepName = (number: number) => text().step(number, text().ranks[number - 1] ?? "");

export const limitWords = ({ limits: { turns, mistakes } }: Pick<DuetStep, "limits">) =>
  text().limits(turns, mistakes < turns ? mistakes : null);

export function scoreWords({ found, turns, mistakes }: DuetScore, turnsAllowed: number): string {
  if (found < AGENTS) return text().foundOf(found, AGENTS);
  return turns > turnsAllowed ? text().wonInSuddenDeath : text().wonIn(turns, mistakes);
}

function StepWords({ step }: { step: DuetStep }) {
  return (
    <span class="duet-step-words">
      <b>{stepName(step.number)}</b>
      <small>{limitWords(step)}</small>
      {step.best && (
        <small class="duet-best" data-testid="best">
          {text().best(scoreWords(step.best, step.limits.turns))}
        </small>
      )}
    </span>
  );
}

/** The next game's step. A tap shows them all. */
export function Ladder({ game }: { game: DuetView }) {
  const { ladder, next_step } = game;
  const next = ladder.find(({ number }) => number === next_step) as DuetStep;
  return (
    <>
      <Button
        class="duet-ladder"
        data-testid="ladder"
        data-step={next_step}
        onPress={() => showSheet("ladder")}
      >
        <span class="duet-stairs" aria-hidden="true">
          {ladder.map((step) => (
            <i
              style={{ height: `${(100 * (step.number + 1)) / (ladder.length + 1)}%` }}
              data-won={isWon(step) || undefined}
              data-next={step === next || undefined}
            />
          ))}
        </span>
        <StepWords step={next} />
        <Icon name="list" />
      </Button>
      {openSheet.value === "ladder" && <AllSteps game={game} />}
    </>
  );
}

function AllSteps({ game: { ladder, next_step } }: { game: DuetView }) {
  const choose = (step: number) => {
    closeSheet();
    tell("configure", { settings: { step } });
  };
  return (
    <Sheet title={text().ladder}>
      <p class="quiet">{text().ladderHint}</p>
      {ladder.map((step) => (
        <Button
          class="duet-step"
          data-testid="step"
          aria-pressed={step.number === next_step}
          disabled={!device().controls || isSideTable()}
          onPress={() => choose(step.number)}
        >
          <StepWords step={step} />
          {isWon(step) && <Icon name="cup" />}
        </Button>
      ))}
    </Sheet>
  );
}
