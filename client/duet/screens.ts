import type { GameScreens } from "../game";
import type { DuetView } from "../protocol";
import { chosenCards } from "../wordgames/CardSettings";
import { Controls, Settings } from "./Controls";
import { Play } from "./Play";
import { Intro, Rules } from "./Rules";
import { Seating } from "./Seating";
import { text } from "./text";

export const screens: GameScreens<DuetView> = {
  missing: ({ can_start }) => (can_start ? null : text().takesTwo),
  chosen: ({ settings }) => chosenCards(settings),
  Intro,
  Rules,
  Seating,
  Settings,
  Phone: Play,
  Table: Play,
  Controls,
};
