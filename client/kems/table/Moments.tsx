/** What the table makes of a moment in play. Each has a place of its own, and hides nothing. */

import { useEvents } from "../../game";
import type { JudgedCall, KemsEvent, KemsView, MatchView, PhotoFinish } from "../../protocol";
import { useBrief } from "../../ui/brief";
import { callWords, useGripInstant, verdictWords } from "../play/announcements";
import { RaceLine } from "../results/PhotoFinish";
import { text } from "../text";

const GRIP_MS = 700;
const WRONG_MS = 3000;
const PHOTO_MS = 3200;

type Moment = { kind: "grip" | "wrong" | "photo"; verdict?: JudgedCall; finish?: PhotoFinish };

export function useMoment(match: MatchView, gripped: boolean): Moment | null {
  const [moment, show] = useBrief<Moment>();
  useGripInstant(match, gripped, () => show({ kind: "grip" }, GRIP_MS));
  useEvents<KemsEvent, KemsView>("kems", ({ verdict, finish }) => {
    if (verdict) show({ kind: "wrong", verdict }, WRONG_MS);
    else if (finish && moment?.kind !== "wrong") show({ kind: "photo", finish }, PHOTO_MS);
  });
  return moment;
}

export function MomentView({ match, moment }: { match: MatchView; moment: Moment }) {
  const { kind, verdict, finish } = moment;
  return (
    <div class="moment" data-kind={kind} data-testid="moment" aria-hidden="true">
      {kind === "grip" && <strong>{text().gripNow}</strong>}
      {finish && <RaceLine match={match} finish={finish} />}
      {verdict && (
        <>
          <b class="name">{`${callWords(match, verdict)} ${text().wrongCall}`}</b>
          <span class="name">{verdictWords(match, verdict)}</span>
        </>
      )}
    </div>
  );
}
