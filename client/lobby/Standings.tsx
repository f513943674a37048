/** The evening's standings, across every game. */

import { device, nameOf, party, playerOf } from "../game";
import type { StandingView } from "../protocol";
import { tellParty } from "../tell";
import { text } from "../text";
import { Button } from "../ui/Button";
import { Face, Name } from "../ui/Face";
import { Icon, type IconName } from "../ui/Icon";
import { News } from "../ui/News";
import { closeSheet, Sheet, showSheet } from "../ui/Sheet";

const ROWS_IN_A_PANEL = 13;
const NAMED_IN_A_LINE = 6;

export type Deed = Exclude<keyof StandingView, "player" | "played">;
export const DEED_ICONS: Record<Deed, IconName> = {
  wins: "cup",
  right_calls: "check",
  wrong_calls: "close",
  caught: "flag",
  guesses: "eye",
};

export const anyHavePlayed = () => party().standings.some(({ played }) => played > 0);

/** Only the columns that have something in them. */
function columns(): Deed[] {
  const all = Object.keys(DEED_ICONS) as Deed[];
  return all.filter((deed) => deed === "wins" || party().standings.some((row) => row[deed]));
}

function Rows({ deeds, most }: { deeds: Deed[]; most?: number }) {
  return (
    <table>
      <thead>
        <tr>
          <th scope="col">
            <h3>{text().tonight}</h3>
          </th>
          {deeds.map((deed) => (
            <th scope="col" title={text().deeds[deed]}>
              <Icon name={DEED_ICONS[deed]} />
              <span class="unseen">{text().deeds[deed]}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {party().standings.map((row, place) => (
          <tr
            key={row.player}
            data-testid={most ? "standing" : undefined}
            data-name={playerOf(row.player)?.name}
            data-wins={row.wins}
            data-me={row.player === device().player || undefined}
            hidden={most !== undefined && place >= most}
          >
            <th scope="row">
              <span class="row">
                <Face player={playerOf(row.player)} />
                <Name player={playerOf(row.player)} />
              </span>
            </th>
            {deeds.map((deed) => (
              <td data-none={!row[deed] || undefined}>{row[deed]}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Key({ deeds }: { deeds: Deed[] }) {
  return (
    <small class="quiet standings-key" aria-hidden="true">
      {deeds.map((deed) => (
        <span>
          <Icon name={DEED_ICONS[deed]} /> {text().deeds[deed]}
        </span>
      ))}
    </small>
  );
}

export function Standings() {
  const deeds = columns();
  const rows = party().standings.length;
  return (
    <section class="panel standings" hidden={!anyHavePlayed()} data-many={rows > 8 || undefined}>
      <Rows deeds={deeds} most={ROWS_IN_A_PANEL} />
      <Key deeds={deeds} />
      {rows > ROWS_IN_A_PANEL ? (
        <Button class="small" onPress={() => showSheet("standings")}>
          {text().allStandings}
        </Button>
      ) : (
        <EndEvening />
      )}
    </section>
  );
}

/** The first few, where there is room for no more. */
export function StandingsLine() {
  const leading = party().standings.slice(0, NAMED_IN_A_LINE);
  return (
    <Button class="small standings-line" onPress={() => showSheet("standings")}>
      <Icon name="cup" />
      <span class="unseen">{text().tonight}</span>
      <span class="name">
        {leading.map((row) => `${nameOf(row.player)} ${row.wins}`).join(" · ")}
      </span>
    </Button>
  );
}

export function StandingsSheet() {
  return (
    <Sheet title={text().standings} footer={<News />}>
      <div class="standings">
        <EndEvening />
        <Rows deeds={columns()} />
        <Key deeds={columns()} />
      </div>
    </Sheet>
  );
}

function EndEvening() {
  if (!device().controls) return null;
  const end = () => tellParty("end_evening", {}).then(closeSheet);
  return (
    <Button class="small" data-testid="end-evening" onPress={end}>
      {text().endEvening}
    </Button>
  );
}
