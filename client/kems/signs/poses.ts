/**
 * How each suggested sign is drawn, in the order of the suggestions' sentences.
 *
 * The drawing is 120 wide and 112 high. The eyes are at (51, 38) and (69, 38), the nose at (60, 44),
 * the chin at (60, 65), the shoulders at y = 78, and the table's edge at y = 98.
 */

import type { Expression } from "../../ui/Face";

export type Grip = "point" | "flat" | "fist" | "pinch" | "little" | "crossed";
/** A hand's shape, where its palm is, and how far it is turned clockwise from pointing up. */
export type Hand = [grip: Grip, x: number, y: number, degrees: number];

/** Each is drawn pointing up, with the middle of its palm at the origin. */
export const GRIPS: Record<Grip, string> = {
  point: "M-6 7V-3h4v-12a2.5 2.5 0 0 1 5 0v12q5 0 5 4v6z",
  flat: "M-7 7V-11q2-4 4 0q1-5 3.5-1q2-4 3.5 1q2-2 3.5 1V-1l4-2 1 3-5 7z",
  fist: "M-8 7V-4q2-5 4-1q2-4 4 0q2-4 4 0q3-3 4 2V7z",
  pinch: "M-7 7V-4l5-11h4l7 12V7zM0-10l-3 7h6z",
  little: "M-8 7V-4q2-4 4-1q2-4 4 0q2-3 3 0l9-11 4 3-8 12V7z",
  crossed: "M-7 7V-3l9-16 4 2-6 11 6 3V7zM5-3l-8-16-4 2 7 14z",
};

export type Pose = {
  looks?: Expression;
  /** SVG transforms of the head, and of the head and body together. */
  head?: string;
  body?: string;
  hands?: Hand[];
  /** SVG paths: lines that show motion or sound, and things such as a phone or a speech bubble. */
  motion?: string;
  thing?: string;
};

const SHUT = "M18 34q5 4 10 0M36 34q5 4 10 0";
const FLAT_MOUTH = "M25 48h14";
const ROUND_MOUTH = "M32 44a3.5 4 0 1 0 .1 0z";
const KNITTED = "M18 24l9 5M46 24l-9 5";
const eyesTowards = (x: number, y: number) =>
  `M${23 + x} ${32 + y}a1.5 2 0 1 0 .1 0zM${41 + x} ${32 + y}a1.5 2 0 1 0 .1 0z`;
const DOWN = { eyes: eyesTowards(0, 5), brows: "M19 31h7M38 31h7" };
const phoneAt = (x: number, y: number) => `M${x - 8} ${y - 13}h16v26h-16zM${x - 2} ${y + 9}h4`;
const TWICE = "M92 12q5-7 10 0q0 4-10 12h11M107 14l9 10m0-10l-9 10";
const BUBBLE = "M88 3h29v24H101l-9 8 1-8h-5z";
const arrow = (x: number, y: number, dx: number, dy: number) => {
  const [ux, uy] = [dx, dy].map((each) => (5 * each) / Math.hypot(dx, dy)) as [number, number];
  return `M${x} ${y}l${dx} ${dy}m${-ux - uy} ${ux - uy}l${ux + uy} ${uy - ux}l${uy - ux} ${-ux - uy}`;
};
const toAndFro = (x: number, y: number, dx: number, dy: number) =>
  arrow(x, y, dx, dy) + arrow(x, y, -dx, -dy);
const scratch = (x: number, y: number) => `M${x} ${y}l4-6 2 7 4-6 2 7 4-6`;

export const POSES: Pose[] = [
  { hands: [["point", 36, 36, 65]], motion: scratch(38, 22) },
  { hands: [["flat", 62, 71, -80]], head: "rotate(8 60 65)" },
  { hands: [["pinch", 94, 44, -35]], motion: `M84 12q16 0 19 12${arrow(103, 24, 2, 7)}` },
  { hands: [["pinch", 91, 58, -20]], motion: arrow(106, 46, 0, 18) },
  { hands: [["flat", 84, 63, -70]], motion: toAndFro(104, 58, 0, 10), head: "rotate(-8 60 65)" },
  { looks: { mouth: "M22 46h20M26 46v6h12v-6M32 46v6" }, motion: arrow(12, 52, 20, 0) },
  { looks: { eyes: SHUT }, motion: TWICE },
  {
    looks: { eyes: eyesTowards(0, -6), brows: "", mouth: "M27 42h10" },
    motion: `M82 3h34${arrow(100, 34, 0, -24)}`,
  },
  {
    hands: [["fist", 74, 60, -50]],
    looks: { eyes: SHUT, mouth: ROUND_MOUTH },
    motion: "M34 62l-12 2M35 68l-9 7M32 55l-11-3",
  },
  {
    looks: { mouth: "M26 52h12M28 40q4 4 8 0" },
    motion: arrow(48, 84, 6, -22) + arrow(72, 84, -6, -22),
  },
  { body: "rotate(-18 60 100)", motion: `M8 44l14 54${arrow(112, 30, -26, -8)}` },
  {
    body: "translate(60 100) scale(1.15) translate(-60 -82)",
    motion: arrow(10, 40, 0, 36) + arrow(110, 40, 0, 36),
  },
  { head: "rotate(-30 60 62)", motion: `M92 22Q80 2 56 4${arrow(56, 4, -8, 2)}` },
  { motion: `M98 84a14 14 0 1 0-22-2${arrow(76, 82, 4, 6)}` },
  { hands: [["point", 70, 57, -38]], looks: { eyes: "M27 34v2M37 34v2" } },
  {
    hands: [["fist", 72, 41, -30]],
    looks: { eyes: SHUT },
    motion: "M88 24a14 14 0 0 1 6 20M95 19a21 21 0 0 1 7 28",
  },
  {
    hands: [
      ["pinch", 38, 82, 50],
      ["pinch", 82, 82, -50],
    ],
    thing: "M48 66l12 8-9 7zM72 66l-12 8 9 7z",
  },
  { hands: [["flat", 88, 94, 180]], motion: "M76 82l-3-7M88 80v-8M100 82l3-7", looks: DOWN },
  { hands: [["flat", 80, 103, -90]], motion: arrow(108, 80, 0, 18) },
  { hands: [["fist", 92, 98, 0]], motion: "M92 80a15 15 0 1 0 .1 0z" },
  {
    hands: [
      ["fist", 22, 88, 0],
      ["flat", 98, 88, 0],
    ],
    thing: phoneAt(22, 74),
    motion: arrow(42, 86, 38, 0),
  },
  { hands: [["little", 98, 76, 0]], motion: arrow(112, 34, -1, 20) },
  {
    hands: [["point", 100, 90, -40]],
    thing: "M76 61h16v26H76zM79 64h5v5h-5z",
    motion: "M97 64a9 9 0 0 1 6 9M100 57a16 16 0 0 1 10 15",
  },
  {
    hands: [
      ["fist", 50, 90, 60],
      ["fist", 70, 90, -60],
    ],
    thing: phoneAt(60, 82),
    looks: DOWN,
  },
  {
    hands: [
      ["fist", 92, 90, 0],
      ["flat", 86, 68, 80],
    ],
    thing: phoneAt(94, 70),
    motion: toAndFro(112, 70, 0, 14),
    looks: DOWN,
  },
  {
    looks: { eyes: "M18 35h10M36 35h10", brows: KNITTED, mouth: FLAT_MOUTH },
    thing: phoneAt(100, 56),
    motion: "M78 40l4 2m4 2l3 2",
  },
  {
    looks: { eyes: SHUT, mouth: "M26 52h12M28 40q4 4 8 0" },
    motion: arrow(54, 58, -10, 26) + arrow(66, 58, 10, 26),
  },
  { looks: { mouth: "M22 48h20M33 48q1-10 8-6l1 6" }, motion: toAndFro(60, 76, 13, 0) },
  { looks: { mouth: "M20 48h24" }, motion: arrow(100, 30, 0, 18) + arrow(100, 74, 0, -18) },
  { looks: { mouth: "M24 48h10M47 39a8 8 0 0 1 0 15" }, motion: arrow(92, 54, 18, 0) },
  {
    looks: {
      eyes: "M19 31l8 3-8 3M45 31l-8 3 8 3",
      mouth: "M28 39l2-2 2 2 2-2 2 2M28 43h8M26 52q6-4 12 0",
    },
  },
  {
    looks: { brows: KNITTED, mouth: "M24 51q8-7 16 0" },
    thing: "M104 8a12 12 0 1 0 .1 0zM104 12v8l6 3",
  },
  { hands: [["flat", 70, 56, -70]], looks: { eyes: SHUT }, motion: "M94 8h12L94 22h12" },
  { hands: [["flat", 86, 16, -95]], motion: scratch(50, 8) },
  {
    hands: [["pinch", 72, 66, -75]],
    motion: toAndFro(60, 78, 14, 0),
    looks: { eyes: eyesTowards(3, -2) },
  },
  { hands: [["point", 97, 34, -85]], looks: { mouth: FLAT_MOUTH } },
  { hands: [["fist", 62, 60, -10]] },
  {
    hands: [
      ["flat", 16, 62, 0],
      ["point", 40, 92, -85],
    ],
    motion: scratch(4, 106),
  },
  {
    hands: [
      ["fist", 16, 56, 0],
      ["pinch", 34, 82, -90],
    ],
    motion: arrow(5, 66, 3, 24),
  },
  { hands: [["fist", 50, 86, -90]], thing: "M68 79a7 7 0 1 0 .1 0zM68 82v4l3 2", looks: DOWN },
  {
    hands: [["flat", 66, 102, 70]],
    motion: `M90 102h1m7 3h1m-3-8h1${arrow(102, 100, 12, 6)}`,
    looks: DOWN,
  },
  {
    hands: [["pinch", 42, 84, -55]],
    motion: "M22 70l6-6m-6 0l6 6M25 62v10",
    looks: { eyes: eyesTowards(-4, 4) },
  },
  { body: "translate(0 -4)", motion: arrow(14, 84, 0, -60) + arrow(106, 84, 0, -60) },
  {
    hands: [
      ["fist", 42, 72, 25],
      ["fist", 78, 72, -25],
    ],
    motion: "M14 104h24M82 104h24",
  },
  { hands: [["fist", 94, 118, 180]], motion: arrow(110, 78, 0, 28) },
  {
    looks: { eyes: eyesTowards(5, 0) },
    thing: "M97 16h20v50H97zM102 42h1",
    motion: arrow(80, 8, 12, 6),
  },
  {
    looks: { eyes: eyesTowards(-5, 0) },
    thing: "M12 44a10 10 0 1 0 .1 0zM1 84q11-34 22 0z",
    motion: arrow(30, 26, -16, 8),
  },
  { head: "rotate(20 60 62)", looks: { eyes: SHUT }, motion: toAndFro(60, 6, 36, 0) },
  { looks: DOWN, motion: toAndFro(98, 36, 0, 14) + toAndFro(111, 36, 0, 14) },
  {
    looks: { ...DOWN, mouth: "M24 53q8-6 16 0" },
    thing: phoneAt(60, 88),
    motion: arrow(28, 40, -20, 0) + arrow(92, 40, 20, 0),
  },
  {
    looks: { eyes: eyesTowards(3, -3), mouth: FLAT_MOUTH },
    thing: BUBBLE,
    motion: "M93 16q2.5-6 5 0t5 0 5 0 5 0",
  },
  {
    looks: { brows: KNITTED, mouth: ROUND_MOUTH },
    thing: BUBBLE,
    motion: "M95 9l6 6-6 6M104 9l6 6-6 6",
  },
  { looks: { mouth: "M23 44q9 14 18 0z" }, thing: BUBBLE, motion: "M95 15l5 6 10-12" },
  {
    looks: { eyes: eyesTowards(0, -4), mouth: "M25 51q7-7 14 0z" },
    thing: BUBBLE,
    motion: "M97 9l11 12M108 9l-11 12",
  },
  { looks: { eyes: SHUT }, motion: "M98 32V12l15-4v20M98 32a3 3 0 1 1 0-.1M113 28a3 3 0 1 1 0-.1" },
  {
    looks: { mouth: "M32 42a8 7 0 1 0 .1 0z" },
    motion: "M57 58v-6q3-4 6 0v6zM92 52l10-8M94 58h14M92 64l10 8",
  },
  {
    looks: { eyes: eyesTowards(0, -5), mouth: ROUND_MOUTH },
    motion: "M68 52q24-4 18-26t-12-8M68 56q36-2 30-32t-14-14M68 60q46 0 42-36t-14-18",
  },
  {
    hands: [["flat", 100, 68, 15]],
    looks: { eyes: eyesTowards(5, 4) },
    motion: "M100 42v-7M110 45l4-6M91 45l-3-5",
  },
  { hands: [["crossed", 100, 72, 0]] },
  { hands: [["pinch", 100, 72, 0]], motion: toAndFro(101, 46, 12, 0) },
  {
    hands: [["point", 92, 86, -150]],
    motion: `M92 104a16 5 0 1 1-8-4${arrow(84, 100, 5, 1)}`,
    looks: DOWN,
  },
  { hands: [["point", 64, 86, -50]], motion: "M40 72l14 4M66 76l14-4" },
  { hands: [["pinch", 66, 50, -25]], looks: { eyes: SHUT, brows: KNITTED } },
  { hands: [["point", 82, 62, -50]], motion: arrow(90, 48, 18, 4) },
  { hands: [["flat", 102, 68, 30]], motion: "M88 50q-4 6-2 12M112 82q6-4 6-11M96 44q10-4 19 4" },
];
