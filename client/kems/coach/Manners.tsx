/** Three pictures that teach the room, while the pairs agree on their signs. */

import type { PlayerView } from "../../protocol";
import { type Expression, Face, skinOf } from "../../ui/Face";
import { EXPRESSIONS } from "../signs/gestures";
import { GRIPS } from "../signs/poses";
import { text } from "../text";

export const SOMEONE: PlayerView = {
  id: 0,
  person: null,
  long_away: false,
  name: "",
  label: "",
  face: 4,
  bot: false,
  stand_in: false,
  health: "good",
  pinned: false,
  phoneless: false,
};
const LOOKS_RIGHT: Expression = { eyes: "M28 33a1.5 2 0 1 0 .1 0zM46 33a1.5 2 0 1 0 .1 0z" };
const SHOUTS: Expression = { mouth: "M32 40a9 8 0 1 0 .1 0z", brows: "M18 24l8-3M38 21l8 3" };

type At = { x: number; y: number; size: number; team: number; face: number; looks?: Expression };

function Person({ x, y, size, team, face, looks }: At) {
  return (
    <span data-team={team} style={{ left: `${x}%`, top: `${y}%`, "--face": `${size}em` }}>
      <Face player={{ ...SOMEONE, face }} expression={looks} />
    </span>
  );
}

function FingerOnPhone() {
  return (
    <svg class="finger-on-phone" viewBox="0 0 48 48" aria-hidden="true">
      <rect x="8" y="1" width="26" height="44" rx="4" fill="#fff" />
      <rect class="pressed" x="11" y="16" width="20" height="11" rx="3" />
      <path d={GRIPS.point} fill={skinOf(SOMEONE)} transform="translate(33 36) rotate(-35)" />
    </svg>
  );
}

export function Manners({ call }: { call: string }) {
  const [opposite, look, shout] = text().manners;
  return (
    <ol class="manners" data-testid="manners">
      <li class="panel">
        <div class="picture" aria-hidden="true">
          <i class="little-table" />
          <i class="gaze" />
          <Person x={16} y={50} size={2.6} team={0} face={0} />
          <Person x={84} y={50} size={2.6} team={0} face={3} />
          <Person x={50} y={14} size={1.7} team={1} face={1} />
          <Person x={50} y={86} size={1.7} team={1} face={2} />
        </div>
        <b>{opposite}</b>
      </li>
      <li class="panel">
        <div class="picture" aria-hidden="true">
          <i class="gaze" />
          <Person x={18} y={50} size={3.6} team={0} face={0} looks={LOOKS_RIGHT} />
          <Person x={80} y={50} size={3.6} team={0} face={3} looks={EXPRESSIONS.wink} />
        </div>
        <b>{look}</b>
      </li>
      <li class="panel">
        <div class="picture" aria-hidden="true">
          <Person x={18} y={56} size={3.6} team={0} face={0} looks={SHOUTS} />
          <i class="shout">{call}!</i>
          <FingerOnPhone />
        </div>
        <b>{shout}</b>
      </li>
    </ol>
  );
}
