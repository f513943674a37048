import type { GameCover } from "../game";
import { text } from "../text";

export const kems: GameCover = {
  title: "Kems",
  tagline: () => text().taglines.kems,
  Emblem,
  fetch: () => import("./screens"),
};

function Emblem() {
  return (
    <svg viewBox="0 0 40 40" aria-hidden="true">
      {[-27, -9, 9, 27].map((turn) => (
        <rect
          x="11"
          y="6"
          width="18"
          height="26"
          rx="3"
          fill="#fcf6e8"
          stroke="#0f453b"
          transform={`rotate(${turn} 20 36)`}
        />
      ))}
      <path
        d="M16 13h8l-5 12"
        fill="none"
        stroke="#bf2b27"
        stroke-width="3"
        stroke-linecap="round"
        stroke-linejoin="round"
        transform="rotate(27 20 36)"
      />
    </svg>
  );
}
