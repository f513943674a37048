import type { ComponentChildren } from "preact";
import { scaleOf } from "../labels";
import type { PlayerView } from "../protocol";
import { text } from "../text";

const INK = "#24201d";
const HAIR = [
  "M9 28C8 8 34 2 48 12c5 4 7 10 7 16-8-2-17-6-21-12-5 7-16 11-25 12z",
  "M12 20l3-13 7 5 6-9 6 8 8-7 2 9 8-2v10c-12-7-28-7-40-1z",
  "M10 26C10 6 54 6 54 26c-8-9-36-9-44 0zM32 0a7 7 0 1 0 .1 0z",
  "M6 46C0 14 16 7 32 7s32 7 26 39c-4-8-4-17-8-25-10-3-26-3-36 0-4 8-4 17-8 25z",
  "M9 27C1 19 10 10 16 12c2-8 12-9 16-4 4-5 14-4 16 4 6-2 15 7 7 15-3-5-7-8-11-7-6-4-18-4-24 0-4-1-8 2-11 7z",
  "M26 17c-3-9 2-16 12-16-3 3-2 5 3 6-3 2-3 6-3 10-4-1-8-1-12 0z",
];
// The darkest is still light enough for the eyes and mouth to show from across a room.
const SKINS = ["#f6d5b8", "#c98f5f", "#e8b98a", "#9c6644", "#fbe3cf"];
const ROBOT_SKIN = "#c9d3da";
const HAIR_COLOURS = ["#4a2c1c", "#f6e3a8", "#1f1b22", "#b8481f"];

/** What a gesture changes about a face. */
export type Expression = {
  eyes?: string;
  brows?: string;
  mouth?: string;
  extra?: ComponentChildren;
};

export const GRIN: Expression = { mouth: "M21 43q11 20 22 0z" };

/** A player, or someone who is known only from the group's results. */
type Shown = Pick<PlayerView, "name" | "face"> & Partial<Omit<PlayerView, "name" | "face">>;

type Props = {
  player: Shown | undefined;
  expression?: Expression;
  gesture?: string | null;
};

/** Inside an element with `data-team`, it is outlined in that team's colour. */
export function Face({ player, expression, gesture }: Props) {
  return (
    <svg
      class="face"
      viewBox="0 0 64 64"
      aria-hidden="true"
      data-gesture={gesture ?? undefined}
      data-away={(player && isAway(player)) || undefined}
    >
      {player ? (
        <Head player={player} expression={expression} />
      ) : (
        <circle class="empty" cx="32" cy="35" r="24" />
      )}
    </svg>
  );
}

const isRobot = (player: Shown) => player.bot || player.stand_in;
const isAway = (player: Shown) => player.health === "away" && !isRobot(player);

export const skinOf = (player: Shown) =>
  isRobot(player) ? ROBOT_SKIN : SKINS[player.face % SKINS.length];

/** A face as part of a larger drawing, in a square of 64. */
export function Head({ player, expression = {} }: { player: Shown; expression?: Expression }) {
  const {
    eyes = "M23 33v2M41 33v2",
    brows = "M19 27l7-1M38 26l7 1",
    mouth = "M24 45q8 7 16 0",
    extra,
  } = expression;
  const [face, robot, away] = [player.face, isRobot(player), isAway(player)];
  return (
    <g fill={skinOf(player)}>
      <path class="skin" d="M7 31a5 5 0 1 0 .1 0zM57 31a5 5 0 1 0 .1 0z" />
      <rect class="skin" x="7" y="11" width="50" height="50" rx={robot ? 13 : 25} />
      {robot ? (
        <path d="M31 12V7h2v5zM32 0a4 4 0 1 0 .1 0zM20 11h24v5H20z" fill="#e9edf0" />
      ) : (
        <path d={HAIR[face % HAIR.length]} fill={HAIR_COLOURS[(face + (face >> 2)) % 4]} />
      )}
      <g fill="none" stroke={INK} stroke-linecap="round" stroke-linejoin="round">
        <path
          d={away ? "M20 35h6M38 35h6" : eyes}
          stroke-width={expression.eyes || away ? 3.5 : 6}
        />
        <path d={brows} stroke-width="2.2" />
        <path d={mouth} stroke-width="3" fill={mouth.endsWith("z") ? INK : "none"} />
      </g>
      {extra}
    </g>
  );
}

/** A player's label. Screen readers get the whole name. */
export function Name({ player }: { player: Shown | undefined }) {
  const label = player?.label ?? text().nobody;
  const isCut = player && label !== player.name;
  return (
    <>
      <bdi class="name" aria-hidden={isCut || undefined}>
        <span style={{ fontSize: `${scaleOf(label)}em` }}>{label}</span>
      </bdi>
      {isCut && <bdi class="unseen">{player.name}</bdi>}
    </>
  );
}

const BARS = { good: 3, slow: 2, bad: 1, away: 0 };

export function Health({ player, ifBad }: { player: PlayerView | undefined; ifBad?: boolean }) {
  if (!player || player.bot || player.phoneless || (ifBad && player.health === "good")) return null;
  const { health } = player;
  return (
    <svg
      class="health"
      viewBox="0 0 16 14"
      role="img"
      aria-label={text().health[health]}
      data-health={health}
    >
      {[0, 1, 2].map((bar) => (
        <rect
          x={bar * 6}
          y={8 - bar * 4}
          width="4"
          height={6 + bar * 4}
          rx="1"
          opacity={bar < BARS[health] ? 1 : 0.25}
        />
      ))}
    </svg>
  );
}
