/** Turns what happens into words and sounds, the same on phones and on the table. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { play } from "../device/sound";
import { useEvents } from "../game";
import { at, serverNow } from "../link/clock";
import { route } from "../link/device";
import type { KemsEvent, KemsView, MatchView, Verdict, VoidCall } from "../protocol";
import { hush, say, speak } from "../ui/News";
import { cardName } from "./Card";
import { signWords } from "./Signs";
import { nameIn, partnerOf, playerIn } from "./seats";
import { signed } from "./Team";
import { explainOwn } from "./tell";
import { text } from "./text";

const GRIP_NEWS_MS = 900;
const TIME_TO_READ_MS = 7000;

export function verdictWords(match: MatchView, { seat, call, accused, points }: Verdict): string {
  const holder = nameIn(match, accused ?? partnerOf(match, seat));
  const reasons = points > 0 ? text().right : text().wrong;
  return `${reasons[call](holder, nameIn(match, seat))}: ${signed(points)}`;
}

export function callWords(match: MatchView, { seat, call }: Verdict): string {
  return text().called(nameIn(match, seat), text().calls[call]);
}

/** Runs at the instant of a grip, but not for one that was said before this page was loaded. */
export function useGripInstant(match: MatchView, gripped: boolean, act: () => void): void {
  useLayoutEffect(() => {
    if (gripped && serverNow() - (match.play?.grip_ms ?? 0) < GRIP_NEWS_MS) act();
  }, [gripped]);
}

export function useAnnouncements(game: KemsView, gripped: boolean): void {
  useGripInstant(game.match as MatchView, gripped, () => {
    play("grip");
    if (route.role === "phone") say(text().gripNow, "loud", GRIP_NEWS_MS);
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
    if (isDue && !botPlays) say(text().newSign(signWords(own.sign)), "plain", TIME_TO_READ_MS);
  }, [isDue, botPlays, own?.sign_version]);
}

function useSlipTakenBack(match: MatchView): void {
  const slip = match.slip?.taken_back ? match.slip : null;
  useChange(slip?.id, () => {
    if (!slip) return;
    const { seat, points } = slip.verdict;
    say(text().slipTakenBack(nameIn(match, seat), signed(-points)), "good", TIME_TO_READ_MS);
  });
}

/** A call that waited in line, and lost to the one ahead of it. */
function useVoidCall(voided: VoidCall | null): void {
  useChange(voided?.at_ms, () => {
    const why = voided && explainOwn(voided.why, "call");
    if (why) say(why, "bad");
  });
}

function announce(event: KemsEvent, { match, stage }: KemsView): void {
  if (!match) return;
  const name = nameIn(match, event.seat);
  const card = event.card ? cardName(event.card) : "";
  if (event.verdict) {
    const right = event.verdict.points > 0;
    const words = `${callWords(match, event.verdict)} ${verdictWords(match, event.verdict)}`;
    play(stage === "match_over" ? "win" : right ? "right" : "wrong");
    if (right) {
      hush();
      speak(words);
    } else say(words, "bad");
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
  }
}
