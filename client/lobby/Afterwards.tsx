import type { ComponentChildren } from "preact";
import { device, nameOf, party } from "../game";
import { tellGame } from "../tell";
import { text } from "../text";
import { Button } from "../ui/Button";

type Props = {
  missing?: string | null;
  /** The game's own words for playing again, and any other way to do so. */
  again?: string;
  children?: ComponentChildren;
};

/** What can be done once a match of any game is over. */
export function Afterwards({ missing, again, children }: Props) {
  const { leader } = party();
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
