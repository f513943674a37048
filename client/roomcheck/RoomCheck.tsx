/** What can be measured of the phones in this room, with advice. It corrects nothing. */

import { useRef, useState } from "preact/hooks";
import { device, nameOf, namesOf, party, playerOf, usePhase } from "../game";
import { route } from "../link/device";
import { CornerCode } from "../lobby/Invite";
import type { PhoneCheck, RoomCheckView } from "../protocol";
import { tellParty } from "../tell";
import { text } from "../text";
import { Bar } from "../ui/Bar";
import { Button, ConfirmButton, Touch } from "../ui/Button";
import { Name } from "../ui/Face";
import { News, say } from "../ui/News";
import { openSheet, Sheet, showSheet } from "../ui/Sheet";
import { isFinished, type Pair, pairsOf, reportOf, STRIKES_EACH_WAY } from "./strikes";

const NARROWEST_PLOT_MS = 20;
/** About what one hand can tell apart in so few strikes. */
const LEVEL_MS = 5;

export function RoomCheck({ check }: { check: RoomCheckView }) {
  usePhase("room-check");
  const pairs = pairsOf(check.gaps);
  const pair = pairs[pairs.length - 1];
  const finished = pairs.filter(isFinished);
  const phones = check.phones.filter(({ player }) => playerOf(player));
  const End = check.gaps.length ? ConfirmButton : Button;
  const strikes = pair?.gapsMs.length ?? 0;
  const step = Math.min(Math.floor(strikes / STRIKES_EACH_WAY), 2);
  return (
    <main class="screen room-check" data-on={route.role}>
      <Bar>
        <h1>{text().roomCheck.title}</h1>
      </Bar>
      {route.role === "phone" && (
        <Touch
          class="strike-pad"
          data-testid="strike"
          data-raced
          onPress={(touch) => tellParty("strike", {}, touch)}
        >
          {text().roomCheck.pad}
        </Touch>
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: keyboards must be able to scroll it */}
      <div class="findings" tabIndex={0}>
        <section class="panel">
          <h2>{text().roomCheck.strikeTitle}</h2>
          <p data-testid="strike-step" data-step={step}>
            {text().roomCheck.steps(STRIKES_EACH_WAY)[step]}
          </p>
          <Plot pair={pair} />
          {finished.reverse().map((each) => (
            <Gap key={`${each.first} ${each.second}`} pair={each} />
          ))}
        </section>
        <section class="panel">
          <Advice phones={phones} />
          <Phones phones={phones} />
        </section>
      </div>
      <div class="check-foot">
        {route.role === "table" && <CornerCode />}
        <News />
        <Button data-testid="copy-check" onPress={() => showSheet("check")}>
          {text().roomCheck.copy}
        </Button>
        {device().controls && (
          <End
            class="primary"
            data-testid="end-check"
            onPress={() => tellParty("check_room", { on: false })}
          >
            {text().roomCheck.done}
          </End>
        )}
      </div>
      {openSheet.value === "check" && <Report check={check} />}
    </main>
  );
}

const isAway = (player: number) => playerOf(player)?.health === "away";

function Phones({ phones }: { phones: PhoneCheck[] }) {
  if (!phones.length) return <p>{text().hostStartsIt}</p>;
  return (
    <table>
      <thead>
        <tr>
          {text().roomCheck.columns.map((column) => (
            <th>{column}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {phones.map(({ player, advice, ...phone }) => {
          const cell = (value: string, ...causes: typeof advice) => (
            <td data-bad={causes.some((cause) => advice.includes(cause)) || undefined}>{value}</td>
          );
          const transport = phone.polling ? text().roomCheck.detour : text().roomCheck.direct;
          return (
            <tr key={player} data-testid="phone-check" data-away={isAway(player) || undefined}>
              <th>
                <Name player={playerOf(player)} />
              </th>
              {cell(`${phone.delay_ms} ms`, "slow_link")}
              {cell(`${phone.worst_delay_ms} ms`, "stalls")}
              {cell(`±${phone.clock_error_ms} ms`, "unsure_clock")}
              {cell(`${phone.frames_per_s ?? "…"}`, "slow_frames")}
              {isAway(player)
                ? cell(text().health.away)
                : cell(phone.polling === null ? "…" : transport, "polling")}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

function Advice({ phones }: { phones: PhoneCheck[] }) {
  const found = [...new Set(phones.flatMap(({ advice }) => advice))].sort();
  const dark = party().players.filter(({ health }) => health === "away");
  const isAllWell = phones.length > 0 && !found.length && !dark.length;
  return (
    <div class="check-advice" data-testid="advice">
      {isAllWell && <p class="all-well">{text().roomCheck.allWell}</p>}
      {dark.length > 0 && (
        <p>
          <b>{namesOf(dark.map(({ id }) => id))}:</b> {text().roomCheck.dark}
        </p>
      )}
      {found.map((cause) => {
        const whose = phones.filter(({ advice }) => advice.includes(cause));
        const isAll = whose.length > 2 && whose.length === phones.length;
        return (
          <p key={cause}>
            <b>{isAll ? text().roomCheck.everyone : namesOf(whose.map(({ player }) => player))}:</b>{" "}
            {text().roomCheck.advice[cause]}
          </p>
        );
      })}
    </div>
  );
}

/** A dot for each strike, on the side of the phone that stamped it later. */
function Plot({ pair }: { pair: Pair | undefined }) {
  const { first = null, second = null, gapsMs = [] } = pair ?? {};
  const reachMs = Math.ceil(Math.max(NARROWEST_PLOT_MS, ...gapsMs.map(Math.abs)) / 10) * 10;
  const x = (ms: number) => (90 * ms) / reachMs;
  return (
    <figure class="plot">
      <svg viewBox="-100 0 200 44" aria-hidden="true">
        <path d="M-90 34H90M0 2V36M-90 32v4M90 32v4" />
        {[-reachMs, 0, reachMs].map((ms) => (
          <text x={x(ms)} y="43">
            {Math.abs(ms)} ms
          </text>
        ))}
        {gapsMs.map((ms, strike) => (
          <circle cx={x(ms)} cy={30 - (strike % (2 * STRIKES_EACH_WAY)) * 1.7} r="2" />
        ))}
      </svg>
      {pair && (
        <div class="plot-sides">
          <span>{text().roomCheck.later(nameOf(first))}</span>
          <span>{text().roomCheck.later(nameOf(second))}</span>
        </div>
      )}
      {!(pair && isFinished(pair)) && (
        <figcaption data-testid="strikes">
          {text().roomCheck.strikes(gapsMs.length, 2 * STRIKES_EACH_WAY)}
        </figcaption>
      )}
    </figure>
  );
}

/** Only after the phones have changed places: until then the gap may be the fingers' own. */
function Gap({ pair: { first, second, gapMs } }: { pair: Pair }) {
  const [late, early] = gapMs < 0 ? [first, second] : [second, first];
  const ms = Math.round(Math.abs(gapMs));
  const isLevel = ms <= LEVEL_MS;
  return (
    <p class={isLevel ? "all-well" : ""} data-testid="gap">
      {(isLevel ? text().roomCheck.level : text().roomCheck.gap)(nameOf(late), nameOf(early), ms)}
    </p>
  );
}

/** Plain http has no `navigator.clipboard`, so the text is selected and copied the old way. */
function Report({ check }: { check: RoomCheckView }) {
  const [report] = useState(() => reportOf(check));
  const field = useRef<HTMLTextAreaElement>(null);
  const copy = () => {
    field.current?.select();
    say(document.execCommand("copy") ? text().roomCheck.copied : text().roomCheck.copyByHand);
  };
  return (
    <Sheet title={text().roomCheck.title} footer={<News />}>
      <textarea
        ref={field}
        class="report"
        aria-label={text().roomCheck.title}
        readOnly
        value={report}
      />
      <small class="quiet">{text().roomCheck.noSecrets}</small>
      <Button class="primary" data-testid="copy" onPress={copy}>
        {text().roomCheck.copy}
      </Button>
    </Sheet>
  );
}
