/** The cards that are left, listed by what they are on the key. Clues are easier to find that way. */

import { useEffect } from "preact/hooks";
import { closeSheet, Sheet } from "../ui/Sheet";
import { type Card, CardName } from "./cards";
import { Mark, type Role } from "./marks";
import { text } from "./text";

export function ByColour({ cards, order }: { cards: Card[]; order: readonly Role[] }) {
  const left = cards.filter(({ covered, role }) => role && !covered);
  useEffect(() => void (left.length || closeSheet()), [left.length]);
  return (
    <Sheet title={text().byColour}>
      {order.map((role) => {
        const own = left.filter((card) => card.role === role);
        return (
          own.length > 0 && (
            <ul class="cn-by-colour" aria-label={text().roles[role]} data-testid={`${role}-cards`}>
              {own.map((card) => (
                <li class="cn-card" data-side={role}>
                  <Mark of={role} />
                  <CardName card={card} />
                </li>
              ))}
            </ul>
          )
        );
      })}
    </Sheet>
  );
}
