import { device, nameOf, party } from "../game";
import { tellGame } from "../tell";
import { text } from "../text";
import { Button } from "../ui/Button";

/** What can be done once a match of any game is over. */
export function Afterwards({ missing }: { missing?: string | null }) {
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
      <Button
        class="primary"
        data-testid="start"
        disabled={!!missing}
        onPress={() => tellGame("start")}
      >
        {text().rematch}
      </Button>
    </div>
  );
}
