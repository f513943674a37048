import type { ComponentChildren } from "preact";
import { device, nameOf, party, tournament } from "../game";
import { tellGame } from "../tell";
import { text } from "../text";
import { Button } from "../ui/Button";
import { useStageTime } from "../ui/RoundClock";

/** Between two of a tournament's rounds. */
export function useWhatIsNext(): string {
  const [time, held] = [useStageTime(), tournament()];
  const { podiumIn, finalIn, nextRoundIn, othersPlay } = text().crowd;
  if (party().crowd?.paused) return text().paused;
  if (held?.stage !== "break" || time === null) return othersPlay;
  return (held.in_final ? podiumIn : held.is_final_next ? finalIn : nextRoundIn)(time);
}

type Props = {
  missing?: string | null;
  /** The game's own words for playing again, and any other way to do so. */
  again?: string;
  children?: ComponentChildren;
};

/** What can be done once a match of any game is over. */
export function Afterwards({ missing, again, children }: Props) {
  const { leader } = party();
  const whatIsNext = useWhatIsNext();
  if (tournament()) return <p class="quiet centre">{whatIsNext}</p>;
  if (!device().controls) {
    const who = leader === null ? text().hostStarts : text().startsIt(nameOf(leader));
    return <p class="quiet centre">{who}</p>;
  }
  return (
    <div class="row centre actions">
      <Button data-testid="to-lobby" onPress={() => tellGame("stop")}>
        {text().toLobby}
      </Button>
      {children}
      <Button
        class="primary"
        data-testid="start"
        disabled={!!missing}
        onPress={() => tellGame("start")}
      >
        {again ?? text().rematch}
      </Button>
    </div>
  );
}
