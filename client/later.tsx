/** The pages and tools that a guest's phone seldom needs. They are fetched when one is shown. */

import { effect, signal } from "@preact/signals";
import { type ComponentProps, type ComponentType, h } from "preact";
import { fetchWords } from "./language";
import { orReload } from "./link/fetching";
import { view } from "./link/socket";

type Parts = Omit<typeof import("./extras/parts"), "styled">;

const parts = signal<Parts | null>(null);
let isAsked = false;

async function fetchParts(): Promise<void> {
  if (isAsked) return;
  isAsked = true;
  const fetched = await orReload(import("./extras/parts"));
  await fetchWords();
  await fetched.styled; // a control drawn sooner would jump, and the guard would ignore a touch
  parts.value = fetched;
}

function later<Name extends keyof Parts>(name: Name) {
  return (props: ComponentProps<Parts[Name]>) => {
    fetchParts();
    return parts.value && h(parts.value[name] as ComponentType, props as object);
  };
}

// Ahead of time for a screen with a key, so that the menu opens whole.
effect(() => void (view.value?.device.powers.includes("use_key") && fetchParts()));

export const Deleted = later("Deleted");
export const Groups = later("Groups");
export const StandingsSheet = later("StandingsSheet");
export const HostTools = later("HostTools");
export const NewTable = later("NewTable");
export const PassControls = later("PassControls");
export const RoomCheck = later("RoomCheck");
export const TableList = later("TableList");
export const WifiForm = later("WifiForm");
export const Podium = later("Podium");
