import type { ComponentChildren } from "preact";

/** A part of a sheet that stays closed until it is wanted, so that the sheet fits one screen. */
export function Fold({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <details class="fold">
      <summary>{title}</summary>
      <div class="stack">{children}</div>
    </details>
  );
}
