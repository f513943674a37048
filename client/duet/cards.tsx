/** How a card looks in Duet: this phone's side of the key, and what has been laid on it. */

import type { DuetCard } from "../protocol";
import type { ShownCard } from "../wordgames/Board";
import { Mark, type Role } from "../wordgames/marks";
import { text as common } from "../wordgames/text";
import { type InPlay, other, SIDES, type Side, sideName } from "./sides";
import { text } from "./text";

type Token = { side: Side; role: Role };

export function shownCards({ game, board }: InPlay, keyHidden: boolean): ShownCard[] {
  const fatal = board.outcome?.last_guess;
  return board.cards.map((card, place) => {
    const role = keyHidden ? null : card.role;
    const tokens = tokensOn(card);
    const look = place === fatal?.card ? fatal.role : (sharedLook(card) ?? role);
    return {
      ...card,
      role,
      look,
      covered: card.covered || place === fatal?.card,
      notes: tokens.map((token) =>
        text().onKeyOf(common().roles[token.role], sideName(game, token.side)),
      ),
      tokens: tokens.length > 0 && (
        <span class="duet-tokens" data-both={card.barred.length === SIDES.length || undefined}>
          {tokens.map((token) => (
            <span data-side={token.role}>
              <Mark of={token.side} />
              <Mark of={token.role} />
            </span>
          ))}
        </span>
      ),
    };
  });
}

/** What is known to all: a bystander that was met, and at the end all that is not a bystander. */
function tokensOn({ covered, barred, both_sides }: DuetCard): Token[] {
  if (covered) return [];
  return SIDES.flatMap((side, place) => {
    const role = both_sides?.[place];
    if (role && role !== "bystander") return { side, role };
    return barred.includes(other(side)) ? { side, role: "bystander" as const } : [];
  });
}

/** A found agent, and every card at the end, looks the same on all screens. */
function sharedLook({ covered, both_sides }: DuetCard): Role | null {
  if (covered || both_sides?.includes("agent")) return "agent";
  return both_sides && (both_sides.includes("assassin") ? "assassin" : "bystander");
}
