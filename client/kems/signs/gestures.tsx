import { useEvents } from "../../game";
import { at } from "../../link/clock";
import type { KemsEvent, KemsView, MatchView, PlayerView, Sign } from "../../protocol";
import { useBrief } from "../../ui/brief";
import { type Expression, Face } from "../../ui/Face";
import { speak } from "../../ui/News";
import { nameIn, playerIn } from "../pieces/seats";
import { text } from "../text";

export type Gesture = Sign["gestures"][number];

export const GESTURE_MS = 1100;

const stroke = (d: string) => <path d={d} class="gesture-line" />;

// Each has an outline of its own, to be told apart in half a second and with no motion.
export const EXPRESSIONS: Record<Gesture, Expression> = {
  wink: {
    eyes: "M23 32a2.2 2.6 0 1 0 .1 0zM47 31l-10 4 10 3",
    mouth: "M23 46q11 8 20-3",
    extra: <path d="M58 10l3 8 8 3-8 3-3 8-3-8-8-3 8-3z" fill="#fff" />,
  },
  yawn: {
    eyes: "M18 31q5 4 10 0M36 31q5 4 10 0",
    mouth: "M32 39a8 9.5 0 1 0 .1 0z",
    extra: stroke("M54 3h11L54 16h11"),
  },
  ear: {
    eyes: "M26 32a1.5 2 0 1 0 .1 0zM44 32a1.5 2 0 1 0 .1 0z",
    mouth: "M25 48l13-2",
    extra: <path class="hand" d="M56 60l-7-12q1-4 5-1V28q3-4 6 0v11q11-1 11 6l-2 15z" />,
  },
  nod: {
    eyes: "M18 38q5 4 10 0M36 38q5 4 10 0",
    brows: "M19 32h7M38 32h7",
    mouth: "M26 52q6 4 12 0",
    extra: stroke("M63 6v16m-6-6l6 6 6-6M57 12l6-6 6 6"),
  },
  brows: {
    brows: "",
    eyes: "",
    mouth: "M27 51h10",
    extra: (
      <g stroke="#24201d" stroke-linecap="round">
        <path d="M22 30a7 7 0 1 0 .1 0zM42 30a7 7 0 1 0 .1 0z" fill="#fff" stroke-width="1.5" />
        <path d="M22 36v1M42 36v1M14 25q6-8 13-4M37 21q7-4 13 4" fill="none" stroke-width="5" />
      </g>
    ),
  },
  tongue: {
    eyes: "M19 31l8 3-8 3M45 31l-8 3 8 3",
    mouth: "M20 45h24",
    extra: (
      <path d="M24 46v12a8 8 0 0 0 16 0V46z" fill="#e0294f" stroke="#24201d" stroke-width="2" />
    ),
  },
  cheeks: {
    mouth: "M29 48h6",
    extra: (
      <path
        d="M11 37a12 12 0 1 0 .1 0zM53 37a12 12 0 1 0 .1 0z"
        fill="#f2607a"
        stroke="#24201d"
        stroke-width="1.5"
      />
    ),
  },
  whistle: {
    eyes: "M20 31a1.5 2 0 1 0 .1 0zM38 31a1.5 2 0 1 0 .1 0z",
    mouth: "M38 45a3 3 0 1 0 .1 0z",
    extra: stroke("M62 54V34l8 4M62 54a3.5 3 0 1 1 0-.1"),
  },
};

export function GesturingFace(props: { player: PlayerView | undefined; gesture: Gesture | null }) {
  const expression = props.gesture ? EXPRESSIONS[props.gesture] : undefined;
  return <Face player={props.player} gesture={props.gesture} expression={expression} />;
}

/** A seat's face, which makes each gesture at the instant that it does on every other screen. */
export function SeatFace({ match, seat }: { match: MatchView; seat: number }) {
  const [shown, show] = useBrief<{ gesture: Gesture; ms: number }>();
  useEvents<KemsEvent, KemsView>("kems", ({ gesture, reveal_ms, seat: maker }) => {
    if (!gesture || maker !== seat) return;
    at(reveal_ms ?? 0, () => {
      show({ gesture, ms: reveal_ms ?? 0 }, GESTURE_MS);
      speak(`${nameIn(match, seat)}: ${text().gestures[gesture]}`);
    });
  });
  return (
    <GesturingFace
      key={shown?.ms}
      player={playerIn(match, seat)}
      gesture={shown?.gesture ?? null}
    />
  );
}
