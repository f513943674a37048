import type { ComponentChildren } from "preact";
import { soundOn } from "../device/preferences";
import { soundAllowed } from "../device/sound";
import { device, party, playerOf } from "../game";
import { route } from "../link/device";
import { text } from "../text";
import { Button, Touch } from "./Button";
import { Health } from "./Face";
import { Icon } from "./Icon";
import { RoundClock } from "./RoundClock";
import { showSheet } from "./Sheet";
import { TableName } from "./TableName";

/** The top of every screen: the game's own things, then the rules and the menu. */
export function Bar({ children }: { children?: ComponentChildren }) {
  const table = party().crowd?.table;
  return (
    <header class="bar">
      <div class="bar-own">{children}</div>
      {table != null && <RoundClock />}
      {table != null && <TableName table={table} brief={route.role === "phone"} />}
      {route.role === "table" ? (
        <TableButtons />
      ) : (
        <Health player={playerOf(device().player)} ifBad />
      )}
      <Button class="round" aria-label={text().rules} onPress={() => showSheet("rules")}>
        <Icon name="help" />
      </Button>
      <Button
        class="round"
        data-testid="menu"
        aria-label={text().menu}
        onPress={() => showSheet("menu")}
      >
        <Icon name="menu" />
      </Button>
    </header>
  );
}

function TableButtons() {
  const heard = soundOn.value && soundAllowed.value;
  const toggleFullscreen = () =>
    document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
  return (
    <div class="row wide-only">
      {soundOn.value && !heard && <span class="quiet tap-for-sound">{text().tapForSound}</span>}
      {/* On touch-down, before this very tap has allowed the sound. */}
      <Touch
        class="button round"
        aria-label={text().sound}
        aria-pressed={heard}
        onPress={() => {
          soundOn.value = !heard;
        }}
      >
        <Icon name={heard ? "sound" : "mute"} />
      </Touch>
      {document.fullscreenEnabled && (
        <Button class="round" aria-label={text().fullscreen} onPress={toggleFullscreen}>
          <Icon name="expand" />
        </Button>
      )}
    </div>
  );
}

export function Logo() {
  return (
    <h1 class="logo" aria-label="Kems">
      {[..."KEMS"].map((letter) => (
        <span aria-hidden="true">{letter}</span>
      ))}
    </h1>
  );
}
