import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { device } from "../../game";
import { tellParty } from "../../tell";
import { Button } from "../../ui/Button";
import { News } from "../../ui/News";
import { coachesHint, controlsTaught } from "../coach/Coach";
import type { InPlay } from "../pieces/seats";
import { playerIn } from "../pieces/seats";
import { useMayTurn, Zones } from "../play/EyesUp";
import { Slots, useTableState } from "../play/Slots";
import { SweepRing } from "../play/Timers";
import { text } from "../text";
import { Calls, Rivals } from "./Calls";
import { Hand } from "./Hand";
import { useKeys } from "./keyboard";
import { useSwap } from "./swap";
import { awaitsGrip, Gestures, Tools } from "./Tools";

type Props = InPlay & { watching: ComponentChildren; whyOnPhones: string | null };

export function PhonePlay({ watching, whyOnPhones, ...props }: Props) {
  const { match, play, own, gripped, zones } = props;
  const botPlays = own && playerIn(match, own.seat)?.stand_in;
  const swap = useSwap(botPlays ? null : own, gripped, zones !== null);
  const tableState = useTableState(match, play, gripped);
  const [gesturing, openGestures] = useState(false);
  const mayTurn = useMayTurn(play);
  useKeys();

  const hint = () => {
    if (!own || botPlays) return watching ?? tableState;
    if (own.seat === match.dealer && awaitsGrip(play)) return text().youDeal;
    if (own.call_waits) return text().callWaits;
    if (own.hold && gripped) return text().putOneDown;
    if (own.sign_is_new && gripped) return text().lookAtSign;
    if (zones && !gripped)
      return zones.flat && mayTurn ? text().eyesUp.matchDots : text().eyesUp.onPhone;
    if (whyOnPhones && !gripped) return whyOnPhones;
    if (tableState) return tableState;
    const coaching = coachesHint(match, own);
    if (coaching) return coaching;
    if (zones)
      return swap.marked ? text().eyesUp.marked : match.round === 1 && text().eyesUp.onPhone;
    return swap.marked
      ? text().takeMarked
      : (whyOnPhones ?? (match.round === 1 && text().takeHint));
  };
  const take: typeof swap.take = (target, touch) => {
    openGestures(false);
    swap.take(target, touch);
  };
  return (
    <div
      class="play"
      data-coached={match.lesson ? "" : undefined}
      data-eyes-up={zones ? "" : undefined}
    >
      {match.lesson && <div class="ring" />}
      <Rivals {...props} />
      <News>{hint()}</News>
      {zones ? (
        <Zones turns={zones.turns} lifted={swap.lifted} onTake={take} />
      ) : (
        <Slots play={play} gripped={gripped} lifted={swap.lifted} onTake={own ? take : undefined} />
      )}
      {own && !botPlays ? (
        <>
          <Tools
            {...props}
            own={own}
            gesturing={gesturing}
            onGestures={() => openGestures(!gesturing)}
          />
          <div class="holding" data-gesturing={gesturing || undefined}>
            <Hand own={own} swap={swap} timed={gripped && !match.lesson} />
            {match.gestures && controlsTaught(match, own).sign && (
              <Gestures match={match} own={own} />
            )}
          </div>
          <Calls {...props} own={own} />
        </>
      ) : (
        <div class="tools">
          <SweepRing play={play} gripped={gripped} />
        </div>
      )}
      {botPlays && <TakeBack />}
    </div>
  );
}

export function TakeBack() {
  const player = device().player ?? 0;
  return (
    <Button
      class="primary big take-back"
      onPress={() => tellParty("stand_in", { player, on: false })}
    >
      {text().takeBack}
    </Button>
  );
}
