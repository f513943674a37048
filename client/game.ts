/** What a game gives the shell, and what every screen may read of the party. */

import type { ComponentChildren, ComponentType } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { formatLocales } from "./language";
import { onView, view } from "./link/socket";
import type { DeviceView, PartyView, PlayerView, TournamentView, View } from "./protocol";
import { text } from "./text";

type Part<V, More = unknown> = (props: { game: V } & More) => ComponentChildren;

/** As much of a game as the lobby needs before it is chosen. */
export type GameCover = {
  title: string;
  tagline: () => string;
  Emblem: ComponentType;
  fetch: () => Promise<{ screens: GameScreens<never> }>;
};

export type GameScreens<V> = {
  /** What keeps the match from starting, in words. */
  missing: (game: V) => string | null;
  /** The settings in force, for the lobby. */
  chosen?: (game: V) => string[];
  Rules: Part<V>;
  /** In the lobby: who plays with whom, the settings for leaders, and a phone's first lesson. */
  Seating: Part<V>;
  Settings: Part<V>;
  Intro?: ComponentType;
  /** A choice that is worth a place in the lobby itself. */
  Offer?: Part<V>;
  /** Out of the lobby: the whole screen, and the game's part of the menu. */
  Phone: Part<V>;
  Table: Part<V>;
  Controls: Part<V, { close: () => void }>;
  /** For the big screen: the name of a call that was made at one of a crowd's tables. */
  callName?: (call: string, game: V) => string;
  /** From the lobby of a practice table to its coached match. */
  practise?: () => Promise<unknown>;
};

export type Phase =
  "lobby" | "room-check" | "signs" | "waiting" | "playing" | "paused" | "round-over" | "match-over";

export function usePhase(phase: Phase): void {
  useLayoutEffect(() => {
    document.body.dataset.phase = phase;
    return () => {
      delete document.body.dataset.phase;
    };
  }, [phase]);
}

/** Hears each of a game's events once, as it arrives. */
export function useEvents<E, V>(game: string, listener: (event: E, game: V) => void): void {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(
    () =>
      onView((next) => {
        if (next.party.game !== game) return;
        for (const event of next.events) latest.current(event as E, next.game as V);
      }),
    [game],
  );
}

// The shell draws nothing that calls these before the first view has come.
export const party = (): PartyView => (view.value as View).party;
export const device = (): DeviceView => (view.value as View).device;

/** The server has the table of powers, and tells each screen its own. */
export const may = (power: DeviceView["powers"][number]) => device().powers.includes(power);

/** At one of a crowd's tables, where the game and its settings are chosen for all. */
export const isSideTable = () => party().crowd?.table != null;

/** The tournament that is under way, if there is one. */
export function tournament(): TournamentView | null {
  const held = party().crowd?.tournament;
  return held && held.stage !== "over" ? held : null;
}

export function playerOf(id: number | null | undefined): PlayerView | undefined {
  const { players, departed } = party();
  return [...players, ...departed].find((player) => player.id === id);
}

/** Those whom the host has added by name, whether or not this game has a place for them. */
export function withoutPhones(): PlayerView[] {
  const { players, departed } = party();
  return [...players, ...departed].filter((player) => player.phoneless);
}

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u200f\u202a-\u202e\u2066-\u2069]/;

/** A name that is written right to left must not turn the sentence round. */
export const inSentence = (name: string) =>
  RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;

export function nameOf(id: number | null | undefined): string {
  return inSentence(playerOf(id)?.label ?? text().nobody);
}

export function namesOf(ids: (number | null)[]): string {
  return listOf(ids.map((id) => nameOf(id)));
}

export const listOf = (names: string[]) => new Intl.ListFormat(formatLocales()).format(names);
