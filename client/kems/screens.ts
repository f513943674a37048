import "../common";
import type { GameScreens } from "../game";
import type { KemsView } from "../protocol";
import { practise } from "./Coach";
import { Controls } from "./Controls";
import { Offer } from "./EyesUp";
import { Intro } from "./Intro";
import { Phone, Table } from "./Match";
import { Rules } from "./Rules";
import { Seating } from "./Seating";
import { chosenSettings, Settings } from "./Settings";
import { text } from "./text";

export const screens: GameScreens<KemsView> = {
  missing: ({ players_missing }) => (players_missing ? text().missing(players_missing) : null),
  chosen: chosenSettings,
  Rules,
  Seating,
  Settings,
  Offer,
  Intro,
  Phone,
  Table,
  Controls,
  practise,
};
