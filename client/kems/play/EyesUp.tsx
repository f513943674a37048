/** Eyes up: the cards lie two by two on the table screen, and a phone has a zone for each. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { lyingFlat } from "../../device/preferences";
import { device, may, party } from "../../game";
import { useReached } from "../../link/clock";
import { route } from "../../link/device";
import { ask, landedMs, status } from "../../link/socket";
import { remembered } from "../../link/storage";
import { BeTheTable } from "../../lobby/Outside";
import type { KemsActions, KemsView, MatchView, OwnView, PlayView } from "../../protocol";
import { Button, Touch } from "../../ui/Button";
import { Choice } from "../../ui/fields";
import { DOUBLE_TAP_MS } from "../../ui/guard";
import { Icon } from "../../ui/Icon";
import { say } from "../../ui/News";
import { closeSheet } from "../../ui/Sheet";
import { HAND } from "../phone/swap";
import { sideOf } from "../pieces/seats";
import { tell } from "../tell";
import { text } from "../text";

/** The slots, clockwise from the top left of the table screen. */
const CLOCKWISE = [0, 1, 3, 2];
const SIDES = ["near", "left", "far", "right"];
const RESEND_MS = 200;
/** A phone must not give the grip away, since it may show it sooner than a television does. */
const PHONES_TRAIL_MS = 700;

/** For someone who does not sit where the table screen shows them. It holds for that seat alone. */
const turned = remembered("kems.turned", { seat: "", turns: 0 });

type Seated = { match: MatchView; own: OwnView };

function turnedBy({ match, own }: Seated): typeof turned.value {
  const seat = [party().code, own.seat, match.seats.length].join();
  return turned.value.seat === seat ? turned.value : { seat, turns: 0 };
}

/** A player with a head start keeps the cards, since one screen cannot show them sooner. */
export function looksUp({ match, own }: KemsView): boolean {
  return !!own && !!match?.play?.eyes_up && !match.play.head_start_ms;
}

/** Why the cards are on the phones, although eyes up was chosen. */
export function whyOnPhones({ match, settings, table_screen }: KemsView): string | null {
  if (!settings.eyes_up || match?.play?.eyes_up) return null;
  if (table_screen) return text().eyesUp.backSoon;
  return route.role === "table" ? text().eyesUp.screenIsAway : text().eyesUp.noScreen;
}

/** Where to look in the round to come, if it is played with eyes up. */
export function whereToLook({ settings, table_screen }: KemsView): string | null {
  if (!settings.eyes_up || !table_screen) return null;
  const hasHeadStart = settings.head_starts.some(({ player }) => player === device().player);
  return hasHeadStart ? text().eyesUp.aheadOfTheRest : text().eyesUp.ahead;
}

/** The button that turns the corners goes once play is under way: a blind finger could hit it. */
export function useMayTurn(play: PlayView): boolean {
  return !useReached(trailing(play.calls_open_ms, true));
}

export function trailing(ms: number | null | undefined, zones: boolean): number | null {
  return ms == null ? null : ms + (zones ? PHONES_TRAIL_MS : 0);
}

/** Quarter turns from the table screen's own way up to this player's. */
export function turnsOf({ match, own, table_screen }: KemsView): number {
  if (table_screen !== "flat" || !match || !own) return 0;
  return SIDES.indexOf(sideOf(own.seat, match.seats.length)) + turnedBy({ match, own }).turns;
}

export function Pips({ slot }: { slot: number }) {
  return (
    <span class="pips" data-place={slot}>
      {Array.from({ length: slot + 1 }, () => (
        <i />
      ))}
    </span>
  );
}

type ZonesProps = { turns: number; lifted?: number; onTake: (slot: number, touch: Event) => void };

/** They never change with the table, so there is nothing to gain by looking down. */
export function Zones({ turns, lifted, onTake }: ZonesProps) {
  const last = useRef({ slot: -1, ms: 0 });
  const press = (slot: number, touch: Event) => {
    const ms = landedMs(touch);
    if (slot === last.current.slot && ms - last.current.ms < DOUBLE_TAP_MS) return;
    last.current = { slot, ms };
    onTake(slot, touch);
  };
  return (
    <div class="zones">
      {[0, 1, 2, 3].map((corner) => {
        const slot = CLOCKWISE[(CLOCKWISE.indexOf(corner) + turns) % 4] ?? 0;
        return (
          <Touch
            key={corner}
            data-testid="zone"
            data-place={slot}
            data-slot={slot}
            data-key={slot + 1}
            data-raced
            data-leads-to={HAND}
            data-pending={slot === lifted ? "" : undefined}
            aria-label={text().eyesUp.zone(slot + 1)}
            onPress={(touch) => press(slot, touch)}
          >
            <Pips slot={slot} />
          </Touch>
        );
      })}
    </div>
  );
}

export function TurnZones({
  small,
  hidden,
  ...seated
}: Seated & { small?: boolean; hidden?: boolean }) {
  const turn = () => {
    const { seat, turns } = turnedBy(seated);
    turned.value = { seat, turns: turns + 1 };
    closeSheet();
  };
  return (
    <Button
      class={small ? "round turn-zones" : ""}
      style={hidden ? { visibility: "hidden" } : undefined}
      data-testid="turn-zones"
      aria-label={text().eyesUp.turn}
      onPress={turn}
    >
      <Icon name="turn" />
      {!small && text().eyesUp.turn}
    </Button>
  );
}

/** The shared screen tells the server what each frame shows. Returns what a place calls. */
export function useShowing(play: PlayView, gripped: boolean) {
  const latest = useRef({ on: false, frame: 0, grip_ms: play.grip_ms }).current;
  const placements = useRef<KemsActions["show"]["placements"]>([null, null, null, null]).current;
  latest.on = play.eyes_up && device().shared && status.value === "online";
  latest.grip_ms = gripped ? play.grip_ms : null;
  const report = () => {
    if (!latest.on || latest.frame) return;
    latest.frame = requestAnimationFrame(async () => {
      latest.frame = 0;
      const shown = { placements: [...placements], grip_ms: latest.grip_ms };
      if ((await ask("kems", "show", shown)).refusal) setTimeout(report, RESEND_MS);
    });
  };
  useLayoutEffect(report, [latest.on, latest.grip_ms]);
  useLayoutEffect(() => () => void Object.assign(latest, { on: false }), []);
  return (slot: number, placement: number | null) => {
    placements[slot] = placement;
    report();
  };
}

/** In the lobby, whenever there is a table screen. */
export function Offer({ game: { settings, table_screen } }: { game: KemsView }) {
  const { eyes_up } = settings;
  const toggle = async () => {
    const { refusal } = await tell("configure", { settings: { eyes_up: !eyes_up } });
    if (!refusal) say(eyes_up ? text().eyesUp.off : text().eyesUp.hint);
  };
  return (
    <>
      {device().controls && (table_screen || route.role === "table") && (
        <Button class="small eyes-up" data-testid="eyes-up" aria-pressed={eyes_up} onPress={toggle}>
          <Icon name={eyes_up ? "check" : "eye"} />
          {text().eyesUp.offer}
        </Button>
      )}
      {eyes_up && route.role === "table" && may("be_table_screen") && <BeTheTable small />}
      {eyes_up && route.role === "table" && (
        <Choice
          bare
          label={text().eyesUp.stands}
          value={lyingFlat.value}
          options={[
            [false, text().eyesUp.upright],
            [true, text().eyesUp.flat],
          ]}
          onChange={(flat) => {
            lyingFlat.value = flat;
          }}
        />
      )}
    </>
  );
}
