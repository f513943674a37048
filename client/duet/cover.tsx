import type { GameCover } from "../game";
import { text } from "../text";

export const duet: GameCover = {
  title: "Duet",
  tagline: () => text().taglines.duet,
  Emblem,
  fetch: () => import("./screens"),
};

function Emblem() {
  return (
    <svg viewBox="0 0 40 40" aria-hidden="true">
      <rect x="2" y="5" width="25" height="19" rx="3" fill="#fcf6e8" transform="rotate(-9 14 14)" />
      <rect
        x="13"
        y="16"
        width="25"
        height="19"
        rx="3"
        fill="#6fd79b"
        transform="rotate(7 25 25)"
      />
      <path d="M11 8l4.5 4.5L11 17l-4.5-4.5zM25.5 19.5l6 6-6 6-6-6z" fill="#24201d" />
    </svg>
  );
}
