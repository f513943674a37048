/** What this screen is waiting for, shown while there is no news. */

import { device, namesOf } from "../game";
import { route } from "../link/device";
import { Button } from "../ui/Button";
import { showSheet } from "../ui/Sheet";
import { text as common } from "../wordgames/text";
import { fingerOf, type InPlay } from "./roles";
import { shortageWords } from "./Shortages";
import { text } from "./text";

export function Hint({ game, board }: InPlay) {
  // Phones doze off all the time, so an absence is mentioned only when it holds up the turn.
  const holdUp = board.shortages.find(
    ({ team, lacks, lendable }) =>
      team === board.team && (lacks === "spymaster" ? !board.clue || lendable.length : board.clue),
  );
  if (game.may.includes("concede") && (game.me || !holdUp)) {
    return <ToMenu id="objection">{text().hints.concede}</ToMenu>;
  }
  if (!holdUp) return <>{advice({ game, board })}</>;
  if (!game.me && !device().controls) return <>{shortageWords(holdUp)}</>;
  return <ToMenu id="shortage">{shortageWords(holdUp)}</ToMenu>;
}

function ToMenu({ id, children }: { id: string; children: string }) {
  return (
    <Button
      class={id === "objection" ? "small primary" : "small plain"}
      data-testid={id}
      onPress={() => showSheet("menu")}
    >
      {children}
    </Button>
  );
}

function advice({ game, board }: InPlay): string {
  const { may, me, seats, table_guesses } = game;
  const { hints } = text();
  if (board.outcome) {
    const next = seats.filter(({ role }) => role === "spymaster").map(({ player }) => player);
    return text().nextSpymasters(namesOf(next), next.length);
  }
  if (board.paused) return "";
  if (may.includes("clue"))
    return me ? hints.clue : board.shows_key ? hints.keyOpen : hints.curtain;
  if (may.includes("confirm")) return common().confirmHint;
  if (may.includes("point")) return common().pointHint;
  if (!me && (!board.clue || fingerOf(game) !== null)) return "";
  if (!me)
    return table_guesses && route.role === "table" ? hints.needsControls : common().tableHint;
  if (me.role === "onlooker") return text().whyNot.onlooker;
  if (board.clue && me.role === "spymaster" && me.team === board.team) return common().keepStill;
  return text().youAre(text()[me.role], text().teams[me.team]);
}
