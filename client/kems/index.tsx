import "./styles/index.css";
import type { GameScreens } from "../game";
import type { KemsView } from "../protocol";
import { Controls } from "./Controls";
import { Intro } from "./Intro";
import { Phone, Table } from "./Match";
import { Emblem, Rules } from "./Rules";
import { Seating } from "./Seating";
import { chosenSettings, Settings } from "./Settings";
import { text } from "./text";

export const kems: GameScreens<KemsView> = {
  title: () => "Kems",
  tagline: () => text().tagline,
  missing: ({ players_missing }) => (players_missing ? text().missing(players_missing) : null),
  chosen: chosenSettings,
  Emblem,
  Rules,
  Seating,
  Settings,
  Intro,
  Phone,
  Table,
  Controls,
};
