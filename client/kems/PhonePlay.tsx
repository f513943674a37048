import { tellParty } from "../link/orders";
import { Button } from "../ui/Button";
import { useBrief } from "../ui/brief";
import { News } from "../ui/News";
import { Calls, Rivals } from "./Calls";
import { Hand } from "./Hand";
import { useKeys } from "./keyboard";
import { Slots, useTableState } from "./Slots";
import type { InPlay } from "./seats";
import { playerIn } from "./seats";
import { useSwap } from "./swap";
import { awaitsGrip, Gestures, Tools } from "./Tools";
import { text } from "./text";

const GESTURES_OPEN_MS = 5000;
const SECOND_GESTURE_MS = 1800;

export function PhonePlay(props: InPlay) {
  const { match, play, own, gripped } = props;
  const swap = useSwap(own, gripped);
  const tableState = useTableState(match, play, gripped);
  const [gesturing, openGestures] = useBrief<true>();
  useKeys();

  const hint = () => {
    if (own?.seat === match.dealer && awaitsGrip(play)) return text().youDeal;
    if (tableState) return tableState;
    if (!own) return text().watching;
    if (own.hold) return text().putOneDown;
    return swap.marked ? text().takeMarked : match.round === 1 && text().takeHint;
  };
  const take: typeof swap.take = (placement, touch) => {
    openGestures(null);
    swap.take(placement, touch);
  };
  return (
    <div class="play">
      <Rivals {...props} />
      <News>{hint()}</News>
      <Slots play={play} gripped={gripped} lifted={swap.lifted} onTake={own ? take : undefined} />
      {own && playerIn(match, own.seat)?.stand_in ? (
        <TakeBack player={match.seats[own.seat]?.player ?? 0} />
      ) : (
        own && (
          <>
            <Tools
              {...props}
              own={own}
              gesturing={!!gesturing}
              onGestures={() => openGestures(gesturing ? null : true, GESTURES_OPEN_MS)}
            />
            <div class="holding" data-gesturing={gesturing ?? undefined}>
              <Hand own={own} swap={swap} />
              {match.gestures && (
                <Gestures
                  match={match}
                  own={own}
                  onMade={() => gesturing && openGestures(true, SECOND_GESTURE_MS)}
                />
              )}
            </div>
            <Calls {...props} own={own} />
          </>
        )
      )}
    </div>
  );
}

function TakeBack({ player }: { player: number }) {
  return (
    <Button
      class="primary big take-back"
      onPress={() => tellParty("stand_in", { player, on: false })}
    >
      {text().takeBack}
    </Button>
  );
}
