/** What fills the table screen for a moment. Play goes on beneath it. */

import type { ComponentChildren } from "preact";
import { lyingFlat } from "../device/preferences";
import { useEvents } from "../game";
import type { KemsEvent, KemsView, MatchView, Verdict } from "../protocol";
import { useBrief } from "../ui/brief";
import { Face, GRIN } from "../ui/Face";
import { callWords, useGripInstant, verdictWords } from "./announcements";
import { Cards } from "./Card";
import { PhotoFinishView } from "./PhotoFinish";
import { nameIn, partnerOf, playerIn, teamOf } from "./seats";
import { text } from "./text";

const GRIP_MS = 600;
const VERDICT_MS = 2400;
const PHOTO_MS = 3200;

type Moment = { kind: "grip" | "right" | "wrong" | "photo"; content: ComponentChildren };

export function Moments({ match, gripped }: { match: MatchView; gripped: boolean }) {
  const [moment, show] = useBrief<Moment>();
  useGripInstant(match, gripped, () => {
    show({ kind: "grip", content: <strong>{text().gripNow}</strong> }, GRIP_MS);
  });
  useEvents<KemsEvent, KemsView>("kems", ({ kind, verdict, finish }, game) => {
    if (!game.match) return;
    if (verdict) {
      const content = <Judgement match={game.match} verdict={verdict} />;
      show({ kind: verdict.points > 0 ? "right" : "wrong", content }, VERDICT_MS);
    } else if (finish && moment?.kind !== "wrong") {
      show(
        { kind: "photo", content: <PhotoFinishView match={game.match} finish={finish} /> },
        PHOTO_MS,
      );
    } else if (kind === "deal") show(null);
  });
  if (!moment) return null;
  return (
    <div
      class="moment"
      key={moment}
      data-kind={moment.kind}
      data-testid="moment"
      aria-hidden="true"
    >
      {lyingFlat.value && moment.kind !== "photo" && <div class="mirrored">{moment.content}</div>}
      <div>{moment.content}</div>
    </div>
  );
}

function Judgement({ match, verdict }: { match: MatchView; verdict: Verdict }) {
  const holder = verdict.accused ?? partnerOf(match, verdict.seat);
  const holders = verdict.call === "double" ? [verdict.seat, holder] : [holder];
  const proof = match.play?.proofs.find(({ seat }) => seat === verdict.accused);
  const shown = match.result ? holders.map((seat) => match.result?.hands[seat]) : [proof?.cards];
  return (
    <>
      <div class="row" data-team={teamOf(match, verdict.seat)}>
        <Face
          player={playerIn(match, verdict.seat)}
          expression={verdict.points > 0 ? GRIN : { mouth: "M24 50q8-7 16 0" }}
        />
        {verdict.points > 0 ? nameIn(match, verdict.seat) : callWords(match, verdict)}
      </div>
      <strong>{verdict.points > 0 ? `${text().calls[verdict.call]}!` : text().wrongCall}</strong>
      <div class="row wrap centre">{shown.map((cards) => cards && <Cards cards={cards} />)}</div>
      <p>{verdictWords(match, verdict)}</p>
    </>
  );
}
