/**
 * For a spymaster with no phone. Holding the button for a moment opens the key, which this screen
 * alone then fetches. It is forgotten when it is hidden, or when the clue is about to be given.
 */

import { useEffect, useRef, useState } from "preact/hooks";
import { nameOf } from "../game";
import type { CodenamesBoardView, CodenamesView } from "../protocol";
import { askAsHost, explain } from "../tell";
import { Icon } from "../ui/Icon";
import { hush, say } from "../ui/News";
import { openSheet } from "../ui/Sheet";
import { Mark } from "../wordgames/marks";
import { text as common } from "../wordgames/text";
import { type InPlay, spymasterOf } from "./roles";
import { text } from "./text";

const LETTING_GO = ["pointerup", "pointercancel", "keyup"];
// A mere tap, perhaps by a guesser, must not show the key.
const HOLD_MS = 600;
const TIME_TO_READ_MS = 6000;

/** `keyed` is the board with its key, while the curtain is open. */
export function useCurtain(isDrawn: boolean, turn: number) {
  const [opened, setOpened] = useState<{ turn: number; board: CodenamesBoardView | null }>();
  const closings = useRef(0);
  const close = () => {
    closings.current += 1;
    setOpened(undefined);
  };
  const open = async () => {
    const closingsBefore = closings.current;
    const answer = await askAsHost("phoneless");
    if (!(answer instanceof Response)) return say(explain(answer), "bad");
    const { board, turn }: CodenamesView = await answer.json();
    if (closings.current === closingsBefore) setOpened({ turn, board });
  };
  // The others turn back to the screen as soon as they hear the clue.
  const mayBeOpen = isDrawn && openSheet.value !== "spoken";
  useEffect(close, [mayBeOpen, turn]);
  useEffect(() => {
    document.addEventListener("visibilitychange", close);
    return () => document.removeEventListener("visibilitychange", close);
  }, []);
  return { keyed: mayBeOpen && opened?.turn === turn ? opened.board : null, open, close };
}

/** Once the screen has been passed, the words stay in sight, to think and type by. */
export function Curtain({ game, board }: InPlay) {
  const isPassed = useRef(false);
  isPassed.current ||= board.shows_key;
  return (
    <div class="cn-curtain" data-testid="curtain" data-open={isPassed.current || undefined}>
      <div role="status">
        <Mark of={board.team} />
        <h2>{text().curtain.passTo(nameOf(spymasterOf(game, board.team)?.player))}</h2>
        <p>{text().curtain.lookAway}</p>
      </div>
    </div>
  );
}

export function CurtainButton({ keyed, open, close }: ReturnType<typeof useCurtain>) {
  const [isHeld, setHeld] = useState(false);
  const press = () => {
    if (keyed) return close();
    const done = new AbortController();
    const end = () => {
      done.abort();
      clearTimeout(timer);
      setHeld(false);
    };
    const timer = setTimeout(() => {
      end();
      hush();
      open();
    }, HOLD_MS);
    const letGoEarly = () => {
      end();
      say(text().curtain.holdLonger, "plain", TIME_TO_READ_MS);
    };
    for (const type of LETTING_GO) {
      addEventListener(type, letGoEarly, { capture: true, signal: done.signal });
    }
    setHeld(true);
  };
  return (
    <button
      type="button"
      class="button primary cn-hold"
      style={{ "--hold": `${HOLD_MS}ms` }}
      data-testid="hold-key"
      data-held={isHeld || undefined}
      data-meaning="key" // Hiding the key must work at once, also just after it has opened.
      data-on-landing
      onPointerDown={(event) => event.button === 0 && press()}
      onMouseDown={(event) => event.preventDefault()} // a half-typed clue keeps the focus
      onKeyDown={({ key, repeat }) => !repeat && [" ", "Enter"].includes(key) && press()}
    >
      <Icon name="eye" />
      {keyed ? common().hideKey : text().curtain.hold}
    </button>
  );
}
