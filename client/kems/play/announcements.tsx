/** Turns what happens into words and sounds, the same on phones and on the table. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { prefersStillness } from "../../device/preferences";
import { play } from "../../device/sound";
import { nameOf, useEvents } from "../../game";
import { at, serverNow } from "../../link/clock";
import { route } from "../../link/device";
import type { JudgedCall, KemsEvent, KemsView, MatchView, VoidCall } from "../../protocol";
import { text as common } from "../../text";
import { hush, say, speak } from "../../ui/News";
import { cardName } from "../pieces/Card";
import { atMatchPoint, callNames, isKemps, losersOf, signed } from "../pieces/scoring";
import { nameIn, partnerOf, playerIn, teamName, teamOf } from "../pieces/seats";
import { SignInALine } from "../signs/SignPicture";
import { signWords } from "../signs/Signs";
import { explainOwn } from "../tell";
import { text } from "../text";
import { looksUp } from "./EyesUp";

const GRIP_NEWS_MS = 900;
export const FIRST_HAND_MS = 600;
const HUSH_MS = 350;
const TIME_TO_READ_MS = 7000;

export function verdictWords(match: MatchView, verdict: JudgedCall): string {
  const { seat, call, accused, points } = verdict;
  const holder = nameIn(match, accused ?? partnerOf(match, seat));
  const reason = (points > 0 ? text().right : text().wrong)[call](holder, nameIn(match, seat));
  if (!isKemps(match)) {
    // The reason for a counter-call names the accused, so the points must name the caller.
    const score =
      accused === null ? signed(points) : text().pointsFor(signed(points), nameIn(match, seat));
    return `${reason}${common().colon} ${score}`;
  }
  const losers = losersOf(match, verdict);
  const who = losers.length > 1 ? null : teamName(match, losers[0] ?? 0);
  const stopped = accused === null ? null : teamName(match, teamOf(match, accused));
  const why = stopped ? text().stopped(stopped, points > 0) : reason;
  return `${why}. ${text().takeLetters(who, Math.abs(points))}`;
}

export function callWords(match: MatchView, { seat, call }: JudgedCall): string {
  return text().called(nameIn(match, seat), callNames(match)[call]);
}

export function matchPointWords(game: KemsView): string | null {
  const { match } = game;
  const teams = atMatchPoint(game);
  if (!match || teams[0] === undefined) return null;
  return text().matchPoint(teams.length > 1 ? null : teamName(match, teams[0]), isKemps(match));
}

/** From a round's end until its verdict, while the hands are turned one by one. */
export function beatMs(match: MatchView): number {
  return prefersStillness() ? 0 : FIRST_HAND_MS + match.seats.length * turnMs(match) + HUSH_MS;
}

export const turnMs = (match: MatchView) => Math.min(330, 1500 / match.seats.length);

/** Runs at the instant of a grip, but not for one that was said before this page was loaded. */
export function useGripInstant(match: MatchView, gripped: boolean, act: () => void): void {
  useLayoutEffect(() => {
    if (gripped && serverNow() - (match.play?.grip_ms ?? 0) < GRIP_NEWS_MS) act();
  }, [gripped]);
}

export function useAnnouncements(game: KemsView, gripped: boolean): void {
  useGripInstant(game.match as MatchView, gripped, () => {
    // With eyes up, a phone is quiet: one with a head start would give the grip away to the room.
    if (route.role !== "phone" || !game.match?.play?.eyes_up) play("grip");
    if (route.role === "phone" && !looksUp(game)) say(text().gripNow, "loud", GRIP_NEWS_MS);
    else speak(text().gripNow);
  });
  useEvents("kems", announce);
  useNewSign(game);
  useSlipTakenBack(game.match as MatchView);
  useVoidCall(game.own?.void_call ?? null);
}

/** Runs when a value changes, but not for the one that the page found when it was loaded. */
function useChange(value: unknown, act: () => void): void {
  const known = useRef(value);
  useLayoutEffect(() => {
    if (value !== known.current) act();
    known.current = value;
  }, [value]);
}

/** For a player who was dealt in without having seen it, or whose partner is now a bot. */
function useNewSign({ own, match }: KemsView): void {
  const isDue = own?.sign_is_new && match?.play && !match.pause;
  const botPlays = own && match && playerIn(match, own.seat)?.stand_in;
  useLayoutEffect(() => {
    if (!isDue || botPlays) return;
    const words = text().newSign(signWords(own.sign));
    say(<SignInALine sign={own.sign} words={words} />, "plain", TIME_TO_READ_MS);
  }, [isDue, botPlays, own?.sign_version]);
  // Someone who has just lost the seat needs the line for what happens to them next.
  useChange(own === null, () => {
    if (!own) hush();
  });
}

function useSlipTakenBack(match: MatchView): void {
  const wrongCall = match.last_wrong_call?.taken_back ? match.last_wrong_call : null;
  useChange(wrongCall?.id, () => {
    if (!wrongCall) return;
    const { points } = wrongCall.verdict;
    say(
      text().slipTakenBack(nameOf(wrongCall.caller), isKemps(match) ? null : signed(-points)),
      "good",
      TIME_TO_READ_MS,
    );
  });
}

/** A call that waited in line, and lost to the one ahead of it. */
function useVoidCall(voided: VoidCall | null): void {
  useChange(voided?.at_ms, () => {
    const why = voided && explainOwn(voided.why, "call");
    if (why) say(why, "bad");
  });
}

function announce(event: KemsEvent, game: KemsView): void {
  const { match, stage, own } = game;
  if (!match) return;
  const name = nameIn(match, event.seat);
  const card = event.card ? cardName(event.card) : "";
  if (event.verdict) {
    const right = event.verdict.points > 0;
    const words = `${callWords(match, event.verdict)} ${verdictWords(match, event.verdict)}`;
    const lost = own ? losersOf(match, event.verdict).includes(teamOf(match, own.seat)) : !right;
    if (match.result) {
      hush();
      speak(words);
      setTimeout(
        () => play(lost ? "wrong" : stage === "match_over" ? "win" : "right"),
        beatMs(match),
      );
    } else {
      play("wrong");
      say(words, "bad");
    }
  } else if (event.kind === "take") {
    play("take");
    speak(text().took(name, card));
  } else if (event.kind === "discard") {
    at(event.reveal_ms ?? 0, () => {
      play("land");
      speak(text().putDown(name, card));
    });
  } else if (event.kind !== "gesture" && event.kind !== "call") {
    play(event.kind);
    const matchPoint = event.kind === "deal" && matchPointWords(game);
    if (matchPoint) say(matchPoint, "good");
  }
}
