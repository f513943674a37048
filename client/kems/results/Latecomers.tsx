import { device, namesOf } from "../../game";
import type { MatchView } from "../../protocol";
import { Button } from "../../ui/Button";
import { tell } from "../tell";
import { text } from "../text";

const MOST_NAMED = 2;

/** Between rounds: who waits for a seat, and for the leader a way to let a pair in. */
export function Latecomers({ match: { latecomers, may_deal_in } }: { match: MatchView }) {
  if (may_deal_in.length > 0 && device().controls) {
    const dealIn = () => tell("deal_in", { players: may_deal_in });
    return (
      <Button class="small" data-testid="deal-in" onPress={dealIn}>
        {text().dealIn(namesOf(may_deal_in))}
      </Button>
    );
  }
  return <WhoWaits latecomers={latecomers} />;
}

export function WhoWaits({ latecomers }: { latecomers: number[] }) {
  if (latecomers.length === 0) return null;
  return (
    <small class="quiet who-waits" data-testid="who-waits">
      {text().waitForSeats(namesOf(latecomers.slice(0, MOST_NAMED)))}
      {latecomers.length > MOST_NAMED && ` +${latecomers.length - MOST_NAMED}`}
    </small>
  );
}
