import { useReached } from "../link/clock";
import { tellParty } from "../link/orders";
import type { MatchView, OwnView, PlayView, Verdict } from "../protocol";
import { Button, Touch } from "../ui/Button";
import { useBrief } from "../ui/brief";
import { Name } from "../ui/Face";
import { Icon } from "../ui/Icon";
import { News, say } from "../ui/News";
import { Cards } from "./Card";
import { EXPRESSIONS, type Gesture, GesturingFace, SeatFace } from "./gestures";
import { Hand } from "./Hand";
import { useKeys } from "./keyboard";
import { tell } from "./orders";
import { signWords } from "./Signs";
import { Slots, Stock, useTableState } from "./Slots";
import { partnerOf, playerIn, teamOf } from "./seats";
import { useSwap } from "./swap";
import { TeamMark } from "./Team";
import { text } from "./text";

const GESTURES_OPEN_MS = 5000;
const SECOND_GESTURE_MS = 1800;
const GESTURE_KEYS = "ZXCVBNML";
const COUNTER_KEYS = "567890IO";

type Props = { match: MatchView; play: PlayView; own: OwnView | null; gripped: boolean };
type Playing = Props & { own: OwnView };

export function PhonePlay(props: Props) {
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

function awaitsGrip(play: PlayView): boolean {
  return play.grip_ms === null && play.slots.length > 0;
}

function call(name: Verdict["call"], accused: number | null = null) {
  return (touch: Event) => tell("call", { call: name, accused }, touch);
}

/** The opponents' faces are the motgames buttons. A watcher sees everyone here. */
function Rivals({ match, play, own }: Props) {
  const teams = match.scores.map((_, team) => team);
  const others = teams.filter((team) => !own || team !== teamOf(match, own.seat));
  const seats = others.flatMap((team) => [team, partnerOf(match, team)]);
  return (
    <div class="rivals">
      <div class="rivals-head">
        <b>{own && text().calls.counter}</b>
        <Stock play={play} />
      </div>
      <div class="rival-seats" data-rows={seats.length > 4 ? 2 : 1}>
        {seats.map((seat, index) => {
          const look = { class: "rival", "data-seat": seat, "data-team": teamOf(match, seat) };
          const badge = <SeatBadge match={match} play={play} seat={seat} />;
          if (!own)
            return (
              <div key={seat} {...look}>
                {badge}
              </div>
            );
          return (
            <Touch
              key={seat}
              {...look}
              data-testid="call-counter"
              data-key={COUNTER_KEYS[index]}
              onPress={call("counter", seat)}
            >
              <span class="unseen">{text().calls.counter}: </span>
              {badge}
            </Touch>
          );
        })}
      </div>
    </div>
  );
}

function SeatBadge({ match, play, seat }: { match: MatchView; play: PlayView; seat: number }) {
  const proof = play.proofs.find((each) => each.seat === seat);
  return (
    <>
      <SeatFace match={match} seat={seat} />
      <Name player={playerIn(match, seat)} />
      <TeamMark team={teamOf(match, seat)} />
      {proof && (
        <span class="proof" data-testid="proof">
          <Cards cards={proof.cards} />
        </span>
      )}
    </>
  );
}

function Tools(props: Playing & { gesturing: boolean; onGestures: () => void }) {
  const { match, play, own, gripped } = props;
  return (
    <div class="tools">
      <Touch
        class="button round"
        aria-label={text().peekSign}
        onPress={() => say(signWords(own.sign))}
      >
        <Icon name="eye" />
      </Touch>
      {match.gestures && (
        <Touch
          class="button round"
          data-testid="gestures"
          aria-label={text().makeGesture}
          aria-expanded={props.gesturing}
          onPress={props.onGestures}
        >
          <Icon name="smile" />
        </Touch>
      )}
      <Touch
        class="button pass"
        data-testid="pass"
        data-key="P"
        aria-pressed={own.passed}
        disabled={!gripped}
        onPress={(touch) => tell("pass", {}, touch)}
      >
        {own.passed && <Icon name="check" />}
        {text().pass} {play.passed}/{play.present}
      </Touch>
      {own.seat === match.dealer && <DealerButton play={play} gripped={gripped} />}
    </div>
  );
}

function DealerButton({ play, gripped }: { play: PlayView; gripped: boolean }) {
  if (awaitsGrip(play)) {
    return (
      <Touch
        class="button primary dealer"
        data-testid="grip"
        data-key="S"
        onPress={(touch) => tell("grip", {}, touch)}
      >
        {text().grip}
      </Touch>
    );
  }
  return (
    <Touch
      class="button dealer"
      data-testid="sweep"
      data-key="S"
      disabled={!gripped}
      onPress={(touch) => tell("sweep", {}, touch)}
    >
      {text().sweep}
    </Touch>
  );
}

/** Lies over the hand, where a slip costs nothing. */
function Gestures({ match, own, onMade }: { match: MatchView; own: OwnView; onMade: () => void }) {
  const make = (gesture: Gesture, touch: Event) => {
    onMade();
    tell("gesture", { gesture }, touch).then(({ refusal }) => {
      if (!refusal) say(text().youGesture(text().gestures[gesture]), "plain", 1200);
    });
  };
  return (
    <fieldset class="gestures" aria-label={text().makeGesture} data-team={teamOf(match, own.seat)}>
      {(Object.keys(EXPRESSIONS) as Gesture[]).map((gesture, index) => (
        <Touch
          key={gesture}
          data-testid={`gesture-${gesture}`}
          data-key={GESTURE_KEYS[index]}
          onPress={(touch) => make(gesture, touch)}
        >
          <GesturingFace player={playerIn(match, own.seat)} gesture={gesture} />
          <small>{text().gestures[gesture]}</small>
        </Touch>
      ))}
    </fieldset>
  );
}

function Calls({ match, play, own }: Playing) {
  const partner = partnerOf(match, own.seat);
  const open = useReached(play.calls_open_ms);
  return (
    <div class="calls" data-open={open || undefined}>
      <div
        class="rival partner"
        data-testid="partner"
        data-seat={partner}
        data-team={teamOf(match, partner)}
      >
        <SeatBadge match={match} play={play} seat={partner} />
      </div>
      <Touch
        class="button primary games"
        data-testid="call-games"
        data-key="G"
        onPress={call("games")}
      >
        {text().calls.games}
      </Touch>
      <Touch class="button double" data-testid="call-double" data-key="D" onPress={call("double")}>
        {text().doubleButton}
      </Touch>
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
