/** This player's finger. It shows at once, without waiting for the server. */

import { useState } from "preact/hooks";
import { say } from "../ui/News";
import type { Card } from "./cards";
import { type Turn, tell } from "./tell";

type Wish = { card: number | null; move: number };

/** `whyNot` says why this player cannot point at that card now, or gives null. */
export function usePointing(
  game: Turn & { phase: string },
  cards: Card[],
  finger: number | null,
  whyNot: (card: number) => string | null,
) {
  const [wish, setWish] = useState<Wish | null>(null);
  const known = cards.findIndex(({ pointers }) => pointers.includes(finger ?? -1));
  const pointed = wish?.move === game.move ? wish.card : known < 0 ? null : known;

  const point = async (card: number, touch: Event) => {
    if (game.phase === "over" || cards[card]?.covered) return;
    const obstacle = whyNot(card);
    if (obstacle) return say(obstacle);
    const wished = { card: card === pointed ? null : card, move: game.move };
    setWish(wished);
    await tell("point", { turn: game.turn, card: wished.card }, touch);
    setWish((latest) => (latest === wished ? null : latest));
  };
  return { pointed, point };
}
