import type { ButtonHTMLAttributes } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { text } from "../text";
import { useBrief } from "./brief";

const DOUBLE_TAP_MS = 350;
const SAME_SPOT_PX = 32;
const WARY_MS = 900;
const CONFIRM_WITHIN_MS = 4000;

type Props = Omit<ButtonHTMLAttributes<HTMLButtonElement>, "class"> & {
  class?: string;
  onPress: (event: MouseEvent) => void;
};

let lastPress = { ms: Number.NEGATIVE_INFINITY, x: 0, y: 0 };

function notePress(event: MouseEvent): void {
  lastPress = { ms: performance.now(), x: event.clientX, y: event.clientY };
}

/** The second half of a double tap may land on a button that the first half brought up. */
function repeatsLastPress(event: MouseEvent): boolean {
  const distance = Math.hypot(event.clientX - lastPress.x, event.clientY - lastPress.y);
  const soon = performance.now() - lastPress.ms < DOUBLE_TAP_MS;
  return event.detail > 0 && soon && distance < SAME_SPOT_PX;
}

/** Acts on a tap, and once on a double tap. A wary one ignores fingers already on their way. */
export function Button({ onPress, wary, class: look = "", ...rest }: Props & { wary?: boolean }) {
  const [resting, restFor] = useBrief<"self" | "spot">();
  useLayoutEffect(() => {
    const leftMs = lastPress.ms + DOUBLE_TAP_MS - performance.now();
    if (wary) restFor("self", WARY_MS);
    else if (leftMs > 0) restFor("spot", leftMs);
  }, []);
  const press = (event: MouseEvent) => {
    if (resting === "self" || repeatsLastPress(event)) return;
    notePress(event);
    restFor("self", DOUBLE_TAP_MS);
    onPress(event);
  };
  return (
    <button
      type="button"
      class={`button ${look}`}
      aria-disabled={resting ? true : undefined}
      onClick={press}
      {...rest}
    />
  );
}

/** For what cannot be undone: it asks, and acts on the next tap. */
export function ConfirmButton({ onPress, children, ...rest }: Props) {
  const [asking, ask] = useBrief<true>();
  const press = (event: MouseEvent) => {
    ask(asking ? null : true, CONFIRM_WITHIN_MS);
    if (asking) onPress(event);
  };
  return (
    <Button onPress={press} data-asking={asking ?? undefined} {...rest}>
      {asking ? text().sure : children}
    </Button>
  );
}

/** Acts the instant the finger lands: for everything that players race for. */
export function Touch({ onPress, ...rest }: Props) {
  const land = (event: PointerEvent) => {
    if (event.button !== 0) return;
    notePress(event);
    onPress(event);
  };
  // Keyboards and screen readers click without a pointer.
  const click = (event: MouseEvent) => {
    if (event.detail === 0 && performance.now() - lastPress.ms > 100) onPress(event);
  };
  return (
    <button
      type="button"
      onPointerDown={land}
      onClick={click}
      onTouchEnd={(event) => event.cancelable && event.preventDefault()}
      {...rest}
    />
  );
}
