import { useReached } from "../../link/clock";
import type { JudgedCall, MatchView, PlayView } from "../../protocol";
import { Touch } from "../../ui/Button";
import { useBrief } from "../../ui/brief";
import { Name } from "../../ui/Face";
import { hush, say } from "../../ui/News";
import { controlsTaught } from "../coach/Coach";
import { CallLabel } from "../pieces/CallLabel";
import { Cards } from "../pieces/Card";
import { callNames } from "../pieces/scoring";
import type { InPlay, Playing } from "../pieces/seats";
import { nameIn, partnerOf, playerIn, rivalsOf, teamOf } from "../pieces/seats";
import { TeamMark } from "../pieces/Team";
import { trailing } from "../play/EyesUp";
import { Stock } from "../play/Slots";
import { SeatFace } from "../signs/gestures";
import { tell } from "../tell";
import { text } from "../text";

const COUNTER_KEYS = "567890IO";
const SECOND_TOUCH_MS = 3000;

function call(name: JudgedCall["call"], accused: number | null = null) {
  return (touch: Event) => tell("call", { call: name, accused }, touch);
}

/** The opponents' faces are the motgames buttons. A watcher sees everyone, and may guess. */
export function Rivals({ match, play, own, relaxed, guess }: InPlay) {
  const [aimedAt, aim] = useBrief<number>();
  const seats = rivalsOf(match, own);
  const mayAccuse = controlsTaught(match, own).counter;
  const rows = seats.length > 4 ? 2 : 1;
  const accuse = async (accused: number, touch: Event) => {
    const isFirstOfTwo = relaxed && aimedAt !== accused;
    aim(isFirstOfTwo ? accused : null, SECOND_TOUCH_MS);
    if (!isFirstOfTwo) {
      if (relaxed) hush();
      return call("counter", accused)(touch);
    }
    say(
      text().touchAgain(nameIn(match, accused), callNames(match).counter),
      "plain",
      SECOND_TOUCH_MS,
    );
    if ((await tell("aim", { accused }, touch)).refusal) aim(null);
  };
  return (
    <div class="rivals">
      <div class="rivals-head">
        <b>{own ? callNames(match).counter : text().whoHasFour}</b>
        <Stock play={play} />
      </div>
      <div
        class="rival-seats"
        data-rows={rows}
        data-across={seats.length / rows}
        style={{ "--across": seats.length / rows }}
      >
        {seats.map((seat, index) => {
          const look = { class: "rival", "data-seat": seat, "data-team": teamOf(match, seat) };
          const caption = mayAccuse ? callNames(match).counter : text().coach.rival;
          const badge = <SeatBadge match={match} play={play} seat={seat} caption={caption} />;
          if (!mayAccuse)
            return (
              <div key={seat} {...look}>
                {badge}
              </div>
            );
          if (!own)
            return (
              <Touch
                key={seat}
                {...look}
                data-testid="guess"
                data-meaning={seat}
                aria-pressed={seat === guess}
                onPress={(touch) => tell("guess", { seat: seat === guess ? null : seat }, touch)}
              >
                {badge}
              </Touch>
            );
          return (
            <Touch
              key={seat}
              {...look}
              data-testid="call-counter"
              data-call
              data-key={COUNTER_KEYS[index]}
              data-meaning={match.seats[seat]?.player}
              data-aimed={seat === aimedAt || undefined}
              onPress={(touch) => accuse(seat, touch)}
            >
              <span class="unseen">{callNames(match).counter}: </span>
              {badge}
            </Touch>
          );
        })}
      </div>
    </div>
  );
}

export function Calls({ match, play, own, zones }: Playing) {
  const partner = partnerOf(match, own.seat);
  const taught = controlsTaught(match, own);
  const open = useReached(trailing(play.calls_open_ms, zones !== null));
  return (
    <div class="calls" data-open={open || undefined}>
      <div
        class="rival partner"
        data-testid="partner"
        data-seat={partner}
        data-team={teamOf(match, partner)}
      >
        <SeatBadge match={match} play={play} seat={partner} caption={text().coach.partner} />
      </div>
      {taught.games && (
        <Touch
          class="button primary games"
          data-testid="call-games"
          data-call
          data-key="G"
          onPress={call("games")}
        >
          <CallLabel call={callNames(match).games} />
        </Touch>
      )}
      {taught.passAndDouble && (
        <Touch
          class="button double"
          data-testid="call-double"
          data-call
          data-key="D"
          onPress={call("double")}
        >
          <CallLabel call={text().doubleButton[match.rules]} lettersThatFit={6.2} />
        </Touch>
      )}
    </div>
  );
}

type BadgeProps = { match: MatchView; play: PlayView; seat: number; caption: string };

/** Its role is spelt out only for someone who is learning. */
function SeatBadge({ match, play, seat, caption }: BadgeProps) {
  const proof = play.proofs.find((each) => each.seat === seat);
  return (
    <>
      <SeatFace match={match} seat={seat} />
      <Name player={playerIn(match, seat)} />
      <TeamMark team={teamOf(match, seat)} />
      {match.lesson && <small class="role">{caption}</small>}
      {proof && (
        <span class="proof" data-testid="proof">
          <Cards cards={proof.cards} />
        </span>
      )}
    </>
  );
}
