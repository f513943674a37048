import { isSeenFromAllSides, lyingFlat } from "../../device/preferences";
import { CornerCode } from "../../lobby/Invite";
import type { MatchView, PlayView } from "../../protocol";
import { Health, Name } from "../../ui/Face";
import { News } from "../../ui/News";
import { Card, Cards } from "../pieces/Card";
import { placeOf, playerIn, position, sideOf, teamOf } from "../pieces/seats";
import { TeamMark } from "../pieces/Team";
import { useShowing } from "../play/EyesUp";
import { Slots, Stock, useTableState } from "../play/Slots";
import { SweepRing } from "../play/Timers";
import { WhoWaits } from "../results/Latecomers";
import { SeatFace } from "../signs/gestures";
import { text } from "../text";
import { MomentView, useMoment } from "./Moments";

type Props = { match: MatchView; play: PlayView };

type TableProps = Props & { gripped: boolean; whyOnPhones: string | null };

export function TablePlay({ match, play, gripped, whyOnPhones }: TableProps) {
  const tableState = useTableState(match, play, gripped);
  const moment = useMoment(match, gripped);
  const shown = moment && <MomentView key={moment} match={match} moment={moment} />;
  const onShown = useShowing(play, gripped);
  const hint = play.eyes_up ? match.round === 1 && !gripped && text().eyesUp.onTable : whyOnPhones;
  return (
    <div
      class="arena"
      data-seats={match.seats.length}
      data-moment={moment?.kind}
      data-eyes-up={play.eyes_up || undefined}
    >
      <div class="ring">
        {match.seats.map((_, seat) => (
          <Seat key={seat} match={match} play={play} seat={seat} />
        ))}
      </div>
      <div class="middle">
        <div class="table-state">
          <SweepRing play={play} gripped={gripped} />
          {tableState}
          {lyingFlat.value && shown}
        </div>
        <Slots play={play} gripped={gripped} twoWay={isSeenFromAllSides()} onShown={onShown} />
        <div class="under-cards">
          <News>{play.passed > 0 ? text().passed(play.passed, play.present) : hint}</News>
          {shown}
        </div>
      </div>
      <div class="corner-stock">
        <Stock play={play} />
        <span class="quiet">{text().round(match.round)}</span>
        <WhoWaits latecomers={match.latecomers} />
      </div>
      <CornerCode />
    </div>
  );
}

function Seat({ match, play, seat }: Props & { seat: number }) {
  const player = playerIn(match, seat);
  const place = placeOf(seat, match.seats.length);
  const proof = play.proofs.find((each) => each.seat === seat);
  const side = sideOf(seat, match.seats.length);
  return (
    <div class="seat" data-team={teamOf(match, seat)} data-side={side} style={position(place)}>
      <div class="seat-top">
        <SeatFace match={match} seat={seat} />
        {proof ? (
          <span class="proof" data-testid="proof" data-seat={seat}>
            <Cards cards={proof.cards} />
          </span>
        ) : (
          <span class="fan" key={match.round} data-seat={seat}>
            {Array.from({ length: match.seats[seat]?.cards ?? 0 }, () => (
              <Card card={null} />
            ))}
          </span>
        )}
      </div>
      <div class="plate">
        <TeamMark team={teamOf(match, seat)} />
        <Name player={player} />
        <Health player={player} ifBad />
      </div>
      {seat === match.dealer && <b class="dealer-mark">{text().dealer}</b>}
    </div>
  );
}
