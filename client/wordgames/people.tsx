/** Small parts of a team's or a side's panel. */

import { namesOf, party, playerOf } from "../game";
import { Face, GRIN, Name } from "../ui/Face";
import { Mark, type Role } from "./marks";
import { text } from "./text";

export function Person({ id, note, won }: { id: number; note?: string; won?: boolean }) {
  return (
    <>
      <Face player={playerOf(id)} expression={won ? GRIN : undefined} />
      <span>
        <Name player={playerOf(id)} />
        {note && <small>{note}</small>}
      </span>
    </>
  );
}

/** Those for whom the next game has no room. */
export function Waiting() {
  const waiting = party().players.flatMap(({ id }) => (party().seated.includes(id) ? [] : id));
  if (waiting.length === 0) return null;
  return <small class="quiet centre">{text().watching(namesOf(waiting))}</small>;
}

type CountProps = { of: Role; count: number; label: string; testId: string };

export function Count({ of, count, label, testId }: CountProps) {
  return (
    <span class="cn-left" role="img" aria-label={label} data-testid={testId} data-side={of}>
      <Mark of={of} />
      <b key={count}>{count}</b>
    </span>
  );
}
