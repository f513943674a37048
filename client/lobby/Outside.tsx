/** A table screen that has no key, and must ask before it may do more. */

import { device, may } from "../game";
import { pathAs } from "../link/device";
import { tellParty } from "../tell";
import { text } from "../text";
import { Button } from "../ui/Button";
import { JoinFrame } from "./JoinFrame";

const askToShow = () => tellParty("ask_to_show", {});

/** At a locked table, or for a browser that is kept out. */
export function Outside() {
  const { asking, turned_down } = device();
  const locked = asking ? text().askedHost : turned_down ? text().turnedDown : text().isLocked;
  return (
    <JoinFrame>
      <p class="lead" role="status">
        {may("ask_in") ? locked : text().refusals("").kept_out}
      </p>
      {may("ask_in") && !asking && (
        <>
          <Button class="primary" data-testid="ask-to-watch" onPress={askToShow}>
            {text().askToWatch}
          </Button>
          <a class="button plain" href={pathAs("join")}>
            {text().playOnThis}
          </a>
        </>
      )}
    </JoinFrame>
  );
}

export function BeTheTable({ small }: { small?: boolean }) {
  const { asking, shared, turned_down } = device();
  if (shared) return null;
  if (asking) return <small class="quiet centre">{text().askedToBeTheTable}</small>;
  return (
    <Button class={small ? "small" : ""} data-testid="be-the-table" onPress={askToShow}>
      {turned_down && `${text().turnedDown} `}
      {text().makeItTheTable}
    </Button>
  );
}
