import type { GameScreens } from "../game";
import type { CodenamesView } from "../protocol";
import { Controls } from "./Controls";
import { Intro } from "./Intro";
import { Offer } from "./Phoneless";
import { Play } from "./Play";
import { Rules } from "./Rules";
import { Seating } from "./Seating";
import { chosen, Settings } from "./Settings";
import { text } from "./text";

export const screens: GameScreens<CodenamesView> = {
  missing: ({ missing }) => missing && text().missing[missing],
  chosen,
  Intro,
  Offer,
  Rules,
  Seating,
  Settings,
  Phone: Play,
  Table: Play,
  Controls,
};
