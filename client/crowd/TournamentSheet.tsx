import { useState } from "preact/hooks";
import { tellParty } from "../tell";
import { text } from "../text";
import { Button } from "../ui/Button";
import { Toggle } from "../ui/fields";
import { News } from "../ui/News";
import { closeSheet, Sheet } from "../ui/Sheet";

const MINUTES = [15, 20, 30, 45, 60, 90];

/** A tap on a length of time begins the tournament. */
export function TournamentSheet() {
  const [fixed_pairs, fixPairs] = useState(false);
  const words = text().crowd;
  const begin = async (minutes: number) => {
    if (!(await tellParty("hold_tournament", { minutes, fixed_pairs })).refusal) closeSheet();
  };
  return (
    <Sheet title={words.tournament} footer={<News />}>
      <p class="quiet">{words.tournamentIs}</p>
      <Toggle label={words.fixedPairs} value={fixed_pairs} onChange={fixPairs} />
      <h3>{words.howLong}</h3>
      <div class="minutes">
        {MINUTES.map((minutes) => (
          <Button class="primary" data-testid={`minutes-${minutes}`} onPress={() => begin(minutes)}>
            {words.minutes(minutes)}
          </Button>
        ))}
      </div>
    </Sheet>
  );
}
