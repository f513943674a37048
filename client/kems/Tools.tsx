import type { MatchView, OwnView, PlayView } from "../protocol";
import { Touch } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { say } from "../ui/News";
import { EXPRESSIONS, type Gesture, GesturingFace } from "./gestures";
import { tell } from "./orders";
import { signWords } from "./Signs";
import type { Playing } from "./seats";
import { playerIn, teamOf } from "./seats";
import { text } from "./text";

const GESTURE_KEYS = "ZXCVBNML";

export function awaitsGrip(play: PlayView): boolean {
  return play.grip_ms === null && play.slots.length > 0;
}

export function Tools(props: Playing & { gesturing: boolean; onGestures: () => void }) {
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
export function Gestures({
  match,
  own,
  onMade,
}: {
  match: MatchView;
  own: OwnView;
  onMade: () => void;
}) {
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
