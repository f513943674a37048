import type { GameCover } from "../game";
import { text } from "../text";

export const codenames: GameCover = {
  title: "Codenames",
  tagline: () => text().taglines.codenames,
  Emblem,
  fetch: () => import("./screens"),
};

function Emblem() {
  return (
    <svg viewBox="0 0 40 40" aria-hidden="true">
      {["#ff8873", "#fcf6e8", "#fcf6e8", "#9fd6ff"].map((fill, place) => (
        <rect
          x={1 + (place % 2) * 20}
          y={5 + (place >> 1) * 16}
          width="18"
          height="14"
          rx="3"
          fill={fill}
        />
      ))}
      <path d="M10 8l5 8H5zM30 24a4 4 0 1 0 .1 0zM25 11h10v2H25zM5 27h10v2H5z" fill="#24201d" />
    </svg>
  );
}
