import { type Card, nameOn } from "./cards";
import { Mark } from "./marks";
import { text } from "./text";

type Clue = { word: string; number: number | null };
type Played = Clue & { guessed: Card[]; conceded?: boolean };

export const clueWords = ({ word, number }: Clue) => `${word || text().spoken} ${number ?? "∞"}`;

/** Earlier clues, each with the marks of what was guessed on it. */
export function Clues({ clues, none }: { clues: Played[]; none: string }) {
  const inWords = (card: Card) => `${nameOn(card)}: ${card.role && text().roles[card.role]}`;
  return (
    <ul class="cn-clues" aria-label={text().earlierClues} data-none={none}>
      {clues.map((clue) => (
        <li data-conceded={clue.conceded || undefined}>
          <bdi>{clueWords(clue)}</bdi>
          <span role="img" aria-label={clue.guessed.map(inWords).join(", ") || text().noGuess}>
            {clue.guessed.map(({ role }) => role && <Mark of={role} />)}
          </span>
        </li>
      ))}
    </ul>
  );
}
