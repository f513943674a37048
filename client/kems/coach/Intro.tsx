/** A first-time player's lesson, played on the phone alone: swap, see the sign, call games. */

import { useEffect, useState } from "preact/hooks";
import { remembered } from "../../link/storage";
import { text as common } from "../../text";
import { Touch } from "../../ui/Button";
import { LessonTitle } from "../../ui/LessonTitle";
import { Card, cardName } from "../pieces/Card";
import { GESTURE_MS, type Gesture, GesturingFace } from "../signs/gestures";
import { text } from "../text";
import { SOMEONE } from "./Manners";

const TABLE = ["KS", "7H", "3D", "9C"];
const HAND = ["7S", "7D", "QH", "7C"];
const [WANTED, SPARE] = ["7H", "QH"];
const PARTNER_DOES: (Gesture | null)[] = [null, "yawn", null, "wink", "wink", null];

export const learnt = remembered("kems.learnt", false);

type Step = "take" | "discard" | "watch" | "done";

export function Intro() {
  const [step, setStep] = useState<Step>("take");
  const [slip, setSlip] = useState(false);
  if (learnt.value) return null;
  const attempt = (right: boolean, next: Step) => {
    setSlip(!right);
    if (right) setStep(next);
  };
  const finish = () => {
    learnt.value = true;
  };
  const words = text().intro;
  const swapped = HAND.map((card) => (card === SPARE ? WANTED : card));
  return (
    <section class="panel intro" aria-label={words.title} data-step={step}>
      <LessonTitle words={words} isDone={step === "done"} onClose={finish} />
      <p role="status">{slip && step !== "done" ? words.slips[step] : words.steps[step]}</p>
      <div class="intro-stage">
        {step === "watch" ? (
          <Partner onCall={(signed) => attempt(signed, "done")} />
        ) : (
          step !== "done" && (
            <Row
              cards={step === "take" ? TABLE : TABLE.map((card) => (card === WANTED ? null : card))}
              wanted={step === "take" ? WANTED : null}
              onPress={(card) => attempt(step === "take" && card === WANTED, "discard")}
            />
          )
        )}
        {step === "done" ? (
          <strong>{common().shout(text().calls.written.games)} +1</strong>
        ) : (
          <Row
            cards={
              step === "take"
                ? [...HAND, null]
                : step === "discard"
                  ? [...HAND, WANTED]
                  : [...swapped, null]
            }
            wanted={step === "discard" ? SPARE : null}
            onPress={(card) =>
              step !== "watch" && attempt(step === "discard" && card === SPARE, "watch")
            }
          />
        )}
      </div>
    </section>
  );
}

function Row(props: {
  cards: (string | null)[];
  wanted: string | null;
  onPress: (card: string) => void;
}) {
  return (
    <div class="intro-row">
      {props.cards.map((card) =>
        card ? (
          <Touch
            class="slot"
            aria-label={cardName(card)}
            data-wanted={card === props.wanted || undefined}
            onPress={() => props.onPress(card)}
          >
            <Card card={card} />
          </Touch>
        ) : (
          <div class="slot" />
        ),
      )}
    </div>
  );
}

function Partner({ onCall }: { onCall: (signed: boolean) => void }) {
  const [beat, setBeat] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setBeat((count) => count + 1), GESTURE_MS);
    return () => clearInterval(timer);
  }, []);
  const gesture = PARTNER_DOES[beat % PARTNER_DOES.length] ?? null;
  return (
    <div class="row centre intro-partner" data-team="0">
      <GesturingFace player={SOMEONE} gesture={gesture} />
      <span class="unseen" role="status">
        {gesture && text().gestures[gesture]}
      </span>
      <Touch
        class="button primary big games"
        onPress={() => onCall(beat >= PARTNER_DOES.indexOf("wink"))}
      >
        {text().calls.written.games}
      </Touch>
    </div>
  );
}
