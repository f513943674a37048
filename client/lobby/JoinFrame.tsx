import type { ComponentChildren } from "preact";
import { text } from "../text";
import { Logo } from "../ui/Bar";
import { LanguageSwitch } from "../ui/fields";

/** The frame of every page seen before joining. */
export function JoinFrame({ children }: { children: ComponentChildren }) {
  return (
    <main class="join-frame">
      <div class="join-frame-head">
        <Logo />
        <p>{text().slogan}</p>
      </div>
      {children}
      <LanguageSwitch bare />
    </main>
  );
}
