import { text } from "../text";

const SUITS: Record<string, string> = {
  S: "M12 1C9 6 2 9 2 14c0 5 6 6 9 3 0 3-1 4-3 6h8c-2-2-3-3-3-6 3 3 9 2 9-3 0-5-7-8-10-13z",
  H: "M12 22C8 17 1 13 1 8c0-6 8-8 11-1 3-7 11-5 11 1 0 5-7 9-11 14z",
  D: "M12 0q4 7 10 12-6 5-10 12-4-7-10-12 6-5 10-12z",
  C: "M12 1a5 5 0 0 0-4 8.3A5.2 5.2 0 1 0 11 17c0 3-1 4-3 6h8c-2-2-3-3-3-6a5.2 5.2 0 1 0 3-7.7A5 5 0 0 0 12 1z",
};

const RANKS = "23456789TJQKA";

export function byRank(cards: readonly string[]): string[] {
  const height = (card: string) => RANKS.indexOf(card.charAt(0));
  return [...cards].sort((one, other) => height(one) - height(other));
}

export function cardName(card: string): string {
  const [rank = "", suit = ""] = card;
  const { ranks, suits }: Record<"ranks" | "suits", Record<string, string>> = text();
  return text().card(ranks[rank] ?? rank, suits[suit] ?? suit);
}

type Props = { card: string | null; twoWay?: boolean; spoken?: boolean };

/** Face down when `card` is null. A two-way card reads from both sides of a table. */
export function Card({ card, twoWay, spoken }: Props) {
  if (!card) return <span class="card back" />;
  const [letter = "", suit = ""] = card;
  const rank = letter === "T" ? "10" : letter;
  const mark = (x: number, y: number, scale: number) => (
    <path d={SUITS[suit]} transform={`translate(${x} ${y}) scale(${scale})`} />
  );
  const end = (
    <>
      <text x="39" y="58" font-size={rank === "10" ? 55 : 64}>
        {rank}
      </text>
      {"69".includes(rank) && <rect x="24" y="62" width="30" height="3.5" rx="2" />}
      {mark(71, 10, 0.95)}
    </>
  );
  return (
    <svg
      class="card"
      viewBox="0 0 100 140"
      data-suit={suit}
      role="img"
      aria-label={cardName(card)}
      aria-hidden={!spoken}
    >
      {twoWay ? (
        <>
          {end}
          <g transform="rotate(180 50 70)">{end}</g>
        </>
      ) : (
        <>
          <text x="49" y="80" font-size={rank === "10" ? 80 : 92}>
            {rank}
          </text>
          {mark(32, 94, 1.5)}
        </>
      )}
    </svg>
  );
}

export function Cards({ cards }: { cards: string[] }) {
  return (
    <span class="cards">
      {cards.map((card) => (
        <Card key={card} card={card} spoken />
      ))}
    </span>
  );
}
