import type { GameScreens } from "../game";
import type { JudgedCall, KemsView } from "../protocol";
import { Controls } from "./Controls";
import { practise } from "./coach/Coach";
import { Intro } from "./coach/Intro";
import { Offer } from "./lobby/Offer";
import { Seating } from "./lobby/Seating";
import { chosenSettings, Settings } from "./lobby/Settings";
import { Phone, Table } from "./Match";
import { Rules } from "./Rules";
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
  callName: (call, { settings }) => text().calls[settings.rules][call as JudgedCall["call"]],
  practise,
};
