/** Late fingers and double taps never reach these: see guard.ts. */

import type { ButtonHTMLAttributes } from "preact";
import { text } from "../text";
import { useBrief } from "./brief";

const CONFIRM_WITHIN_MS = 4000;
const CLICK_FOLLOWS_MS = 100;

type Props = Omit<ButtonHTMLAttributes<HTMLButtonElement>, "class"> & {
  class?: string;
  onPress: (event: MouseEvent) => void;
};

let landedMs = Number.NEGATIVE_INFINITY;

export function Button({ onPress, class: look = "", ...rest }: Props) {
  return <button type="button" class={`button ${look}`} onClick={onPress} {...rest} />;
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
    landedMs = performance.now();
    onPress(event);
  };
  // Keyboards and screen readers click without a pointer.
  const click = (event: MouseEvent) => {
    if (event.detail === 0 && performance.now() - landedMs > CLICK_FOLLOWS_MS) onPress(event);
  };
  return (
    <button
      type="button"
      data-on-landing
      onPointerDown={land}
      onClick={click}
      onTouchEnd={(event) => event.cancelable && event.preventDefault()}
      {...rest}
    />
  );
}
