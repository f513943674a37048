import { useRef } from "preact/hooks";
import { useReached } from "../../link/clock";
import type { MatchView, OwnView, PlayView } from "../../protocol";
import { Touch } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { remark, say } from "../../ui/News";
import { controlsTaught } from "../coach/Coach";
import { CallLabel } from "../pieces/CallLabel";
import type { Playing } from "../pieces/seats";
import { playerIn, teamOf } from "../pieces/seats";
import { TurnZones, useMayTurn } from "../play/EyesUp";
import { SweepRing } from "../play/Timers";
import { EXPRESSIONS, type Gesture, GesturingFace } from "../signs/gestures";
import { SignInALine } from "../signs/SignPicture";
import { signWords } from "../signs/Signs";
import { tell } from "../tell";
import { text } from "../text";

const GESTURE_KEYS = "ZXCVBNML";

export function awaitsGrip(play: PlayView): boolean {
  return play.grip_ms === null && play.slots.length > 0;
}

export function Tools(props: Playing & { gesturing: boolean; onGestures: () => void }) {
  const { match, play, own, gripped, gesturing, zones } = props;
  const mayTurn = useMayTurn(play);
  const taught = controlsTaught(match, own);
  const peek = () => {
    say(<SignInALine sign={own.sign} words={signWords(own.sign)} />);
    if (own.sign_is_new) tell("saw_sign", { sign_version: own.sign_version });
  };
  return (
    <div class="tools">
      {taught.sign && (
        <Touch
          class={`button round ${own.sign_is_new ? "beckons" : ""}`}
          aria-label={text().peekSign}
          onPress={peek}
        >
          <Icon name="eye" />
        </Touch>
      )}
      {match.gestures && taught.sign && (
        <Touch
          class="button round"
          data-testid="gestures"
          aria-label={text().makeGesture}
          aria-expanded={gesturing}
          onPress={props.onGestures}
        >
          <Icon name={gesturing ? "close" : "smile"} />
        </Touch>
      )}
      {zones?.flat && <TurnZones match={match} own={own} small hidden={!mayTurn} />}
      {own.seat === match.dealer && awaitsGrip(play) ? (
        <Touch
          class="button primary grip beckons"
          data-testid="grip"
          data-key="S"
          onPress={(touch) => tell("grip", {}, touch)}
        >
          {text().grip}
        </Touch>
      ) : (
        taught.passAndDouble && <Pass {...props} />
      )}
      {!match.lesson && <SweepRing play={play} gripped={gripped} />}
    </div>
  );
}

function Pass({ play, own, gripped }: Playing) {
  // A pass is for the cards that the finger saw, so each new one gives it another meaning.
  const seen = useRef(0);
  const [newest] = play.slots.flatMap((each) => each ?? []).sort((a, b) => b.id - a.id);
  if (useReached(newest?.reveal_ms)) seen.current = Math.max(seen.current, newest?.id ?? 0);
  const pass = (touch: Event) => (gripped ? tell("pass", {}, touch) : remark(text().passAfterGrip));
  return (
    <Touch
      class="button pass"
      data-testid="pass"
      data-key="P"
      data-meaning={seen.current}
      aria-pressed={own.passed}
      disabled={!gripped}
      onPress={pass}
    >
      {own.passed && <Icon name="check" />}
      <span>
        <CallLabel call={text().pass} lettersThatFit={4} /> {play.passed}/{play.present}
      </span>
    </Touch>
  );
}

/** Lies over the hand, where a slip costs nothing. It never closes by itself. */
export function Gestures({ match, own }: { match: MatchView; own: OwnView }) {
  const make = async (gesture: Gesture, touch: Event) => {
    const { refusal } = await tell("gesture", { gesture }, touch);
    if (!refusal) say(text().youGesture(text().gestures[gesture]), "plain", 1200);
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
