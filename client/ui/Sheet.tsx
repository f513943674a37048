import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { text } from "../text";
import { Button } from "./Button";
import { REST_MS } from "./guard";
import { Icon } from "./Icon";

/** The one sheet that is open, by name. */
export const openSheet = signal<string | null>(null);

/** What it is about: a player's id, a table's code, or where it opens. */
export const sheetTopic = signal<number | string | null>(null);

export function showSheet(name: string, topic: number | string | null = null): void {
  sheetTopic.value = topic;
  openSheet.value = name;
}

export function closeSheet(): void {
  openSheet.value = null;
}

type Props = {
  title: string;
  children: ComponentChildren;
  footer?: ComponentChildren;
  tall?: boolean;
  wide?: boolean;
};

export function Sheet({ title, children, footer, tall, wide }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    const opener = document.activeElement as HTMLElement | null;
    // Safari before 15.4 has no dialogs, and shows this as a plain box.
    element?.showModal?.();
    const openedMs = performance.now();
    const closeOutside = ({ target, timeStamp }: Event) =>
      target === element && timeStamp > openedMs + REST_MS && closeSheet();
    element?.addEventListener("pointerdown", closeOutside);
    return () => void setTimeout(() => opener?.focus());
  }, []);
  return (
    <dialog ref={dialog} class="sheet" aria-label={title} onCancel={closeSheet}>
      <div class="sheet-box" data-tall={tall || undefined} data-wide={wide || undefined}>
        <div class="sheet-head">
          <h2>{title}</h2>
          <Button class="round" aria-label={text().close} onPress={closeSheet}>
            <Icon name="close" />
          </Button>
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: keyboards must be able to scroll it */}
        <div class="sheet-body" tabIndex={0}>
          {children}
        </div>
        {footer}
      </div>
    </dialog>
  );
}
