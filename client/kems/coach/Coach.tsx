/** The coached match. It stops the game to teach each thing as it first comes up. */

import { signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { useEvents } from "../../game";
import { serverNow } from "../../link/clock";
import type { KemsEvent, KemsView, MatchView, OwnView, PhotoFinish } from "../../protocol";
import { tellGame, tellParty } from "../../tell";
import { text as shell } from "../../text";
import { Button } from "../../ui/Button";
import { News } from "../../ui/News";
import { Scrolling } from "../../ui/Scrolling";
import { openSheet } from "../../ui/Sheet";
import { Cards } from "../pieces/Card";
import { nameIn, partnerOf, playerIn, teamOf } from "../pieces/seats";
import { PhotoFinishView } from "../results/PhotoFinish";
import { GESTURE_MS, type Gesture, GesturingFace } from "../signs/gestures";
import { signWords } from "../signs/Signs";
import { tell } from "../tell";
import { text } from "../text";
import { learnt } from "./Intro";

const TARGET = 3;
const FOUR_SEVENS = ["7S", "7H", "7C", "7D"];
const LET_IT_LAND_MS = 700;

type Topic = "sign" | "call" | "counter";
type Tip = { topic: Topic; seat: number; gestures: Gesture[]; round?: number };

/** What has been taught in this match, the latest last. */
const taught = signal<Tip[]>([]);
const showing = signal<Tip | null>(null);
const race = signal<PhotoFinish | null>(null);

export async function practise(): Promise<void> {
  await tellParty("add_bots", { fill: true });
  await tell("configure", { settings: { target: TARGET, coached: true } });
  await tellGame("start");
}

/** In place of the choice of sign, which means nothing to someone who has seen no cards. */
export function Welcome({ own }: { own: OwnView }) {
  const deal = () => tell("ready", { sign_version: own.sign_version });
  return (
    <div class="page teaching" data-testid="coach" data-topic="goal">
      <Scrolling>
        <h1 class="headline">{text().coach.goal}</h1>
        <div class="row centre">
          <Cards cards={FOUR_SEVENS} />
        </div>
        <p class="lead">{text().coach.goalHint}</p>
      </Scrolling>
      <News />
      <Button class="primary big" data-testid="ready" onPress={deal}>
        {text().coach.begin}
      </Button>
    </div>
  );
}

/** After the lessons: a match against the same bots, with shuffled cards and no coach. */
export function PlayForReal({ game }: { game: KemsView }) {
  const start = async () => {
    const { refusal } = await tell("configure", { settings: { coached: false } });
    if (!refusal) await tellGame("start");
  };
  return (
    <Button class="primary" data-testid="start" onPress={start}>
      {game.settings.coached ? text().coach.realMatch : shell().rematch}
    </Button>
  );
}

/** The controls whose lessons have come. Outside the coached match, that is all of them. */
export function controlsTaught(match: MatchView, own: OwnView | null) {
  const all = !match.lesson;
  return {
    sign: all || match.round > 1 || (!!own && hasFour(own)),
    games: all || match.round > 1,
    counter: all || match.round > 2,
    passAndDouble: all,
  };
}

const hasFour = ({ hand }: OwnView) =>
  hand.length === 4 && new Set(hand.map(([rank]) => rank)).size === 1;

export function useCoach({ match, own, stage }: KemsView): void {
  const timer = useRef(0);
  const teach = (tip: Tip, afterMs: number) => {
    if (timer.current || taught.value.some(({ topic }) => topic === tip.topic)) return;
    timer.current = window.setTimeout(async () => {
      showing.value = tip;
      if (!(await tell("pause", {})).refusal)
        taught.value = [...taught.value, { ...tip, round: match?.round }];
      timer.current = 0;
    }, afterMs);
  };
  useEffect(() => {
    clearTimeout(timer.current);
    timer.current = 0;
    if (stage === "signs") taught.value = [];
    if (stage === "match_over" && own) learnt.value = true; // so the lobby drops its lesson
  }, [stage]);
  const holdsFour = match?.lesson && match.play && !match.pause && own && hasFour(own);
  useEffect(() => {
    if (holdsFour)
      teach({ topic: "sign", seat: own.seat, gestures: own.sign.gestures }, LET_IT_LAND_MS);
  }, [holdsFour]);
  useEvents<KemsEvent, KemsView>("kems", ({ seat, gesture, reveal_ms, finish }, { match, own }) => {
    if (!match?.lesson || !own) return;
    if (finish && !taught.value.length) race.value = finish;
    if (!gesture || seat === null || seat === own.seat) return;
    const isPartner = seat === partnerOf(match, own.seat);
    if (isPartner && gesture !== own.sign.gestures[own.sign.gestures.length - 1]) return;
    const gestures = isPartner ? own.sign.gestures : [gesture];
    teach(
      { topic: isPartner ? "call" : "counter", seat, gestures },
      (reveal_ms ?? 0) - serverNow() + GESTURE_MS,
    );
  });
  useEffect(() => {
    if (!match?.pause) showing.value = null;
  }, [match?.pause]);

  // After a reload the page has forgotten why it paused, and the lesson comes up again in play.
  useEffect(() => void (match?.lesson && match.pause === "host" && tell("play_on", {})), []);

  const reading = Boolean(match?.lesson && openSheet.value === "rules");
  useEffect(() => {
    if (!reading || match?.pause || stage === "match_over") return;
    const paused = tell("pause", {});
    return () => void paused.then(({ refusal }) => void (refusal || tell("play_on", {})));
  }, [reading]);
}

/** What to do now, for the line of news. */
export function coachesHint(match: MatchView, own: OwnView): string | null {
  if (!match.lesson) return null;
  const words = text().coach;
  if (hasFour(own)) return words.makeSign(signWords(own.sign));
  const tip = taught.value.filter(({ round }) => round === match.round).pop();
  if (tip && tip.topic !== "sign") return words.now[tip.topic](nameIn(match, tip.seat));
  if (match.lesson === "sign") {
    const isSevenOut = match.play?.slots.some((each) => each?.card.startsWith("7"));
    return isSevenOut ? words.takeSeven : null;
  }
  return match.lesson === "call"
    ? words.watchPartner(nameIn(match, partnerOf(match, own.seat)))
    : words.watchRivals;
}

export const isTeaching = () => showing.value !== null;

/** In place of the pause's own page. */
export function Teaching({ match, own }: { match: MatchView; own: OwnView }) {
  const [tip, finish] = [showing.value as Tip, race.value];
  const [title, ...lines] = finish
    ? text().coach.race
    : text().coach.tips[tip.topic](nameIn(match, tip.seat), signWords(own.sign));
  const goOn = () => {
    race.value = null;
    if (!finish) tell("play_on", {});
  };
  return (
    <div class="page teaching" data-testid="coach" data-topic={finish ? "race" : tip.topic}>
      <Scrolling>
        <h1 class="headline">{title}</h1>
        {finish ? (
          <PhotoFinishView match={match} finish={finish} />
        ) : (
          <div class="row centre" data-team={teamOf(match, tip.seat)}>
            {tip.topic === "sign" && <Cards cards={own.hand} />}
            {tip.gestures.map((gesture) => (
              <GesturingFace player={playerIn(match, tip.seat)} gesture={gesture} />
            ))}
          </div>
        )}
        {lines.map((line) => (
          <p class="lead">{line}</p>
        ))}
      </Scrolling>
      <News />
      <Button class="primary big" data-testid="play-on" onPress={goOn}>
        {finish ? text().coach.next : text().coach.tryIt}
      </Button>
    </div>
  );
}
