import "../common";
import type { GameScreens } from "../game";
import type { CodenamesView } from "../protocol";
import { Controls, Settings } from "./Controls";
import { Play } from "./Play";
import { Rules } from "./Rules";
import { Seating } from "./Seating";
import { text } from "./text";

export const screens: GameScreens<CodenamesView> = {
  missing: ({ missing }) => missing && text().missing[missing],
  Rules,
  Seating,
  Settings,
  Phone: Play,
  Table: Play,
  Controls,
};
