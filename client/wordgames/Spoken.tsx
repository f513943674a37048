/** A clue that is said aloud needs only its number. */

import { useEffect } from "preact/hooks";
import { Button } from "../ui/Button";
import { closeSheet, Sheet } from "../ui/Sheet";
import { type Turn, tell } from "./tell";
import { text } from "./text";

export function Spoken({ game: { turn, clue_numbers, may } }: { game: Turn }) {
  const mayGive = may.includes("clue");
  useEffect(() => void (mayGive || closeSheet()), [mayGive]);
  const give = (number: number | null) => {
    closeSheet();
    tell("clue", { turn, word: "", number, spoken: true });
  };
  return (
    <Sheet title={text().sayIt}>
      <p>{text().sayItHint}</p>
      <div class="cn-numbers">
        {clue_numbers.map((number) => (
          <Button class="big" data-testid="spoken-number" onPress={() => give(number)}>
            {number ?? "∞"}
          </Button>
        ))}
      </div>
    </Sheet>
  );
}
