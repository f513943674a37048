/** A team whose spymaster or last guesser is away, and what can be done about it. */

import { device, nameOf } from "../game";
import type { CodenamesShortage } from "../protocol";
import { ConfirmButton } from "../ui/Button";
import { closeSheet } from "../ui/Sheet";
import type { InPlay } from "./roles";
import { tell } from "./tell";
import { text } from "./text";

export const shortageWords = ({ team, lacks }: CodenamesShortage) =>
  text().lacks[lacks](text().teams[team]);

export function Shortages({ game, board }: InPlay) {
  if (!game.me && !device().controls) return null;
  return (
    <>
      {board.shortages.map((shortage) => {
        const offer = (order: "replace" | "borrow") => (player: number) => (
          <ConfirmButton
            key={`${order}${player}`}
            data-testid={order}
            onPress={() => {
              closeSheet();
              tell(order, { team: shortage.team, player });
            }}
          >
            {text()[order](nameOf(player))}
          </ConfirmButton>
        );
        return (
          <div key={shortage.team} class="stack">
            <b>{shortageWords(shortage)}</b>
            <p class="quiet">{text().shortageHint}</p>
            {shortage.replacements.map(offer("replace"))}
            {shortage.lendable.map(offer("borrow"))}
          </div>
        );
      })}
    </>
  );
}
