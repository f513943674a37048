/** A first-time player's lesson, played on the phone alone: give a clue, then guess one. */

import { useState } from "preact/hooks";
import { remembered } from "../link/storage";
import { Button } from "../ui/Button";
import { LessonTitle } from "../ui/LessonTitle";
import { Mark, type Role } from "../wordgames/marks";
import { text as common } from "../wordgames/text";
import { text } from "./text";

/** The key to `text().intro.words`. */
const KEY: Exclude<Role, "agent">[] = ["red", "bystander", "blue", "assassin", "red", "blue"];
const GOOD_CLUE = 2;

const learnt = remembered("codenames.learnt", false);

export function Intro() {
  const [step, setStep] = useState<"clue" | "guess" | "done">("clue");
  const [found, setFound] = useState<number[]>([]);
  const [pointed, point] = useState<number | null>(null);
  const [slip, setSlip] = useState<string>();
  if (learnt.value) return null;
  const words = text().intro;
  const give = (clue: number) => {
    setSlip(words.badClues[clue]);
    if (clue === GOOD_CLUE) setStep("guess");
  };
  const uncover = (card: number) => {
    const role = KEY[card] ?? "bystander";
    point(null);
    setFound([...found, card]);
    setSlip(words.uncovered[role]);
    if (role === "red" && found.some((other) => KEY[other] === "red")) setStep("done");
  };
  const finish = () => {
    learnt.value = true;
  };
  return (
    <section class="panel cn-intro" aria-label={words.title} data-step={step}>
      <LessonTitle words={words} isDone={step === "done"} onClose={finish} />
      <p role="status">{(step !== "done" && slip) || words.steps[step]}</p>
      <div class="cn-lesson">
        {KEY.map((hidden, card) => {
          const role = step !== "guess" || found.includes(card) ? hidden : undefined;
          return (
            <button
              type="button"
              class="cn-card"
              data-look={role}
              data-covered={found.includes(card) || undefined}
              data-pointed={card === pointed || undefined}
              aria-label={`${words.words[card]}${role ? `, ${common().roles[role]}` : ""}`}
              disabled={role !== undefined}
              onClick={() => point(card)}
            >
              {role && <Mark of={role} />}
              {words.words[card]}
            </button>
          );
        })}
      </div>
      <div class="row actions">
        {step === "clue" ? (
          words.clues.map((clue, index) => (
            <Button class="small" onPress={() => give(index)}>
              {clue}
            </Button>
          ))
        ) : (
          <Button
            class="small primary"
            disabled={pointed === null}
            onPress={() => pointed !== null && uncover(pointed)}
          >
            {common().uncover}
          </Button>
        )}
      </div>
    </section>
  );
}
