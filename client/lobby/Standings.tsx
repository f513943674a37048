/** The evening's standings, across every game. */

import { device, inSentence, may, party, playerOf } from "../game";
import type { StandingView } from "../protocol";
import { tellParty } from "../tell";
import { text } from "../text";
import { Button } from "../ui/Button";
import { Face, Name } from "../ui/Face";
import { Icon, type IconName } from "../ui/Icon";
import { closeSheet, showSheet } from "../ui/Sheet";

const ROWS_IN_A_PANEL = 13;
const NAMED_IN_A_LINE = 6;

export type Deed = "wins" | "right_calls" | "wrong_calls" | "caught" | "guesses";
export const DEED_ICONS: Record<Deed, IconName> = {
  wins: "cup",
  right_calls: "check",
  wrong_calls: "close",
  caught: "flag",
  guesses: "eye",
};

export const anyHavePlayed = () => party().standings.some(({ played }) => played > 0);

type TableProps = {
  rows: StandingView[];
  /** In the lobby's panel, which has room for only so many. */
  most?: number;
  pick?: (person: string) => void;
};

/** It has only the columns that have something in them. */
export function StandingsTable({ rows, most, pick }: TableProps) {
  const all = Object.keys(DEED_ICONS) as Deed[];
  const deeds = all.filter((deed) => deed === "wins" || rows.some((row) => row[deed]));
  const me = playerOf(device().player)?.person;
  return (
    <>
      <table>
        <thead>
          <tr>
            <th scope="col">
              {most ? <h3>{text().tonight}</h3> : <span class="unseen">{text().name}</span>}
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
          {rows.map((row, place) => (
            <tr
              key={row.person}
              data-testid={most ? "standing" : "standing-in-sheet"}
              data-name={row.name}
              data-wins={row.wins}
              data-me={row.person === me || undefined}
              hidden={most !== undefined && place >= most}
            >
              <th scope="row">
                {pick ? (
                  <Button class="plain row" onPress={() => pick(row.person)}>
                    <Face player={row} />
                    <bdi class="name">{row.name}</bdi>
                  </Button>
                ) : (
                  <span class="row">
                    <Face player={playerOf(row.player) ?? row} />
                    <Name player={row} />
                  </span>
                )}
              </th>
              {deeds.map((deed) => (
                <td data-none={!row[deed] || undefined}>{row[deed]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <Key deeds={deeds} />
    </>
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
  const rows = party().standings.length;
  return (
    <section class="panel standings" hidden={!anyHavePlayed()} data-many={rows > 8 || undefined}>
      <StandingsTable rows={party().standings} most={ROWS_IN_A_PANEL} />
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
        {leading.map((row) => `${inSentence(row.name)} ${row.wins}`).join(" · ")}
      </span>
    </Button>
  );
}

/** In the lobby's top bar, once the group has something to remember. */
export function GroupsPast() {
  const { group, has_history } = party();
  if (!has_history || !may("see_history")) {
    return group ? <bdi class="name quiet group-name">{group}</bdi> : null;
  }
  return (
    <Button
      class="small history"
      data-testid="history"
      aria-label={[group, text().earlier].filter(Boolean).join(": ")}
      onPress={() => showSheet("standings", "week")}
    >
      <Icon name="cup" />
      <bdi class="name wide-only">{group || text().earlier}</bdi>
    </Button>
  );
}

export function EndEvening() {
  if (!device().controls || !anyHavePlayed()) return null;
  const end = () => tellParty("end_evening", {}).then(closeSheet);
  return (
    <Button class="small" data-testid="end-evening" onPress={end}>
      {text().endEvening}
    </Button>
  );
}
