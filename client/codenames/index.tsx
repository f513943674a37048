import "./styles/index.css";
import type { GameScreens } from "../game";
import type { CodenamesView } from "../protocol";
import { Controls, Settings } from "./Controls";
import { Play } from "./Play";
import { Emblem, Rules } from "./Rules";
import { Seating } from "./Seating";
import { text } from "./text";

export const codenames: GameScreens<CodenamesView> = {
  title: () => "Codenames",
  tagline: () => text().tagline,
  missing: ({ missing }) => missing && text().missing[missing],
  Emblem,
  Rules,
  Seating,
  Settings,
  Phone: Play,
  Table: Play,
  Controls,
};
