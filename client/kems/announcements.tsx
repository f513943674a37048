/** Turns what happens into words and sounds, the same on phones and on the table. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { play } from "../device/sound";
import { useEvents } from "../game";
import { at, serverNow } from "../link/clock";
import { route } from "../link/device";
import type { KemsEvent, KemsView, MatchView, Verdict } from "../protocol";
import { hush, say, speak } from "../ui/News";
import { cardName } from "./Card";
import { signWords } from "./Signs";
import { nameIn, partnerOf } from "./seats";
import { signed } from "./Team";
import { text } from "./text";

const GRIP_NEWS_MS = 900;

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
}

/** When a bot takes the partner's seat in mid-round, the pair's sign changes under the player. */
function useNewSign({ own, stage }: KemsView): void {
  const known = useRef(own?.sign_version);
  useLayoutEffect(() => {
    if (own && stage === "play" && known.current !== own.sign_version) {
      say(text().newSign(signWords(own.sign)), "plain", 7000);
    }
    known.current = own?.sign_version;
  }, [own?.sign_version]);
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
