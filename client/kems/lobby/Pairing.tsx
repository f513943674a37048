/** New pairs by lot, or even ones by the group's results. */

import { party } from "../../game";
import { usePast } from "../../history/fetched";
import { anyHavePlayed } from "../../lobby/Standings";
import type { History } from "../../protocol";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { tell } from "../tell";
import { text } from "../text";

export function Pairing() {
  return (
    <div class="row centre pairing">
      <Button
        aria-label={text().shufflePairs}
        title={text().shufflePairs}
        onPress={() => tell("shuffle_pairs", {})}
      >
        <Icon name="shuffle" />
      </Button>
      {(anyHavePlayed() || party().has_history) && <EvenPairs />}
    </div>
  );
}

function EvenPairs() {
  const rows = usePast<History>("")?.all_time;
  // One win and one loss are added, so that a newcomer counts as middling and one match as little.
  const strengthOf = (person: string | null) => {
    const { wins = 0, played = 0 } = rows?.find((row) => row.person === person) ?? {};
    return (wins + 1) / (played + 2);
  };
  const pair = () => {
    const ranked = [...party().players].sort((a, b) => strengthOf(b.person) - strengthOf(a.person));
    tell("shuffle_pairs", { strongest_first: ranked.map(({ id }) => id) });
  };
  return (
    <Button
      data-testid="even-pairs"
      aria-label={text().evenPairs}
      title={text().evenPairs}
      disabled={!rows}
      onPress={pair}
    >
      <Icon name="scales" />
    </Button>
  );
}
