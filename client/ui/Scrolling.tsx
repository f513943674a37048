import type { ComponentChildren } from "preact";

/** A page's body, which a keyboard must be able to scroll even with no control in it. */
export function Scrolling({ children }: { children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: see above
    <div class="page-body" tabIndex={0}>
      {children}
    </div>
  );
}
