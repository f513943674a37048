/** Reading the group's past from the server, and again whenever it may have changed. */

import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { device, may, party } from "../game";
import { formatLocales, language } from "../language";
import { status } from "../link/socket";
import type { HostsView, PartyActions } from "../protocol";
import { askAsHost, tellParty } from "../tell";

const changesMade = signal(0);

/** True if it was done. */
export async function change<Name extends keyof PartyActions>(
  name: Name,
  args: PartyActions[Name],
): Promise<boolean> {
  const { refusal } = await tellParty(name, args);
  changesMade.value += 1;
  return !refusal;
}

/** Undefined until it has come, and null if it was refused. */
function useFetched<T>(ask: () => Promise<unknown>, about: unknown): T | null | undefined {
  const [found, setFound] = useState<T | null>();
  const tonight = JSON.stringify([party().group, party().standings]);
  useEffect(() => {
    let isWanted = true;
    ask()
      .then((answer) => (answer instanceof Response && answer.ok ? answer.json() : null))
      .catch(() => null)
      .then((json) => isWanted && setFound(json));
    return () => {
      isWanted = false;
    };
  }, [about, tonight, changesMade.value, status.value]);
  return found;
}

export function usePast<T>(path: string, query = ""): T | null | undefined {
  const address = `/history/${party().code}${path}?screen=${device().screen}${query}`;
  return useFetched(async () => may("see_history") && fetch(address), address);
}

export function useHostsView(): HostsView | null | undefined {
  const lists = device().controls?.lists.length;
  return useFetched(() => askAsHost("groups"), lists);
}

export function dayOf(seconds: number, withYear = false): string {
  const date = new Date(seconds * 1000);
  const year = withYear || date.getFullYear() !== new Date().getFullYear() ? "numeric" : undefined;
  const parts = { weekday: "long", day: "numeric", month: "long", year } as const;
  const region = navigator.languages.find((tag) => tag.startsWith(language.value));
  return date.toLocaleDateString([region ?? language.value, ...formatLocales()], parts);
}

export function download(file: Blob, name: string): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
