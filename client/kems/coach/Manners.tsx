/** Three pictures that teach the room, while the pairs agree on their signs. */

import type { MatchView, PlayerView } from "../../protocol";
import { text as common } from "../../text";
import { type Expression, Face, skinOf } from "../../ui/Face";
import { Cards } from "../pieces/Card";
import { callNames } from "../pieces/scoring";
import { partnerOf, playerIn, teamOf } from "../pieces/seats";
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

const FOUR_ALIKE = ["7S", "7H", "7C", "7D"];

type At = {
  match: MatchView;
  seat: number;
  x: number;
  y: number;
  size: number;
  looks?: Expression;
};

function Person({ match, seat, x, y, size, looks }: At) {
  const place = { left: `${x}%`, top: `${y}%`, "--face": `${size}em` };
  return (
    <span data-team={teamOf(match, seat)} style={place}>
      <Face player={playerIn(match, seat)} expression={looks} />
    </span>
  );
}

function FingerOnPhone({ player }: { player: PlayerView }) {
  return (
    <svg class="finger-on-phone" viewBox="0 0 48 48" aria-hidden="true">
      <rect x="8" y="1" width="26" height="44" rx="4" fill="#fff" />
      <rect class="pressed" x="11" y="16" width="20" height="11" rx="3" />
      <path d={GRIPS.point} fill={skinOf(player)} transform="translate(33 36) rotate(-35)" />
    </svg>
  );
}

/** The faces are those of the first two pairs, so that nobody is shown with the wrong partner. */
export function Manners({ match }: { match: MatchView }) {
  const [opposite, look, shout] = text().manners;
  const [caller, rival] = [0, 1];
  const signer = partnerOf(match, caller);
  return (
    <ol class="manners" data-testid="manners">
      <li class="panel">
        <div class="picture" aria-hidden="true">
          <i class="little-table" />
          <i class="gaze" />
          <Person match={match} seat={caller} x={16} y={50} size={2.6} />
          <Person match={match} seat={signer} x={84} y={50} size={2.6} />
          <Person match={match} seat={rival} x={50} y={14} size={1.7} />
          <Person match={match} seat={partnerOf(match, rival)} x={50} y={86} size={1.7} />
        </div>
        <b>{opposite}</b>
      </li>
      <li class="panel">
        <div class="picture looking" aria-hidden="true">
          <i class="gaze" />
          <Person match={match} seat={caller} x={18} y={32} size={3.6} looks={LOOKS_RIGHT} />
          <Person match={match} seat={signer} x={78} y={32} size={3.6} looks={EXPRESSIONS.wink} />
          <Cards cards={FOUR_ALIKE} />
        </div>
        <b>{look}</b>
      </li>
      <li class="panel">
        <div class="picture" aria-hidden="true">
          <Person match={match} seat={caller} x={18} y={56} size={3.6} looks={SHOUTS} />
          <i class="shout">{common().shout(callNames(match).games)}</i>
          <FingerOnPhone player={playerIn(match, caller) ?? SOMEONE} />
        </div>
        <b>{shout}</b>
      </li>
    </ol>
  );
}
