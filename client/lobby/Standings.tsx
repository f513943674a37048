/** The evening's standings, across every game. */

import { device, inSentence, isSideTable, may, party, playerOf, tournament } from "../game";
import type { StandingView } from "../protocol";
import { tellParty } from "../tell";
import { text } from "../text";
import { Button } from "../ui/Button";
import { Face, Name } from "../ui/Face";
import { Icon, type IconName } from "../ui/Icon";
import { closeSheet, showSheet } from "../ui/Sheet";

const ROWS_IN_A_PANEL = 10;
const FINALISTS = 4;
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
  /** In a panel, which has room for only so many, and for wins alone. */
  most?: number;
  pick?: (person: string) => void;
};

/** It has only the columns that have something in them. */
export function StandingsTable({ rows, most, pick }: TableProps) {
  const all = Object.keys(DEED_ICONS) as Deed[];
  const deeds = all.filter((deed) => deed === "wins" || (!most && rows.some((row) => row[deed])));
  const hasDifferences = rows.some((row) => row.difference !== null);
  const me = playerOf(device().player)?.person;
  return (
    <>
      <table>
        <thead>
          <tr>
            <th scope="col">
              {most ? (
                <h3>{hasDifferences ? text().crowd.tournament : text().tonight}</h3>
              ) : (
                <span class="unseen">{text().name}</span>
              )}
            </th>
            {deeds.map((deed) => (
              <th scope="col" title={text().deeds[deed]}>
                <Icon name={DEED_ICONS[deed]} />
                <span class="unseen">{text().deeds[deed]}</span>
              </th>
            ))}
            {hasDifferences && (
              <th scope="col" class="difference" title={text().crowd.difference}>
                <span aria-hidden="true">±</span>
                <span class="unseen">{text().crowd.difference}</span>
              </th>
            )}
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
              {hasDifferences && <td>{row.difference}</td>}
            </tr>
          ))}
        </tbody>
      </table>
      {!most && <Key deeds={deeds} />}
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

/** Wins alone. The calls, and those who do not fit, are one tap away. */
export function Standings({ most = ROWS_IN_A_PANEL }: { most?: number }) {
  const rows = party().standings;
  return (
    <section
      class="panel standings"
      hidden={!anyHavePlayed()}
      data-many={rows.length > 8 || undefined}
    >
      <StandingsTable rows={rows} most={most} />
      <Button class="small" onPress={() => showSheet("standings")}>
        {text().allStandings}
      </Button>
      <EndEvening />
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
        {leading.map((row) => `${inSentence(row.label)} ${row.wins}`).join(" · ")}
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
  const { controls } = device();
  if (!controls || !anyHavePlayed() || isSideTable() || tournament()) return null;
  const act = (name: "end_evening" | "play_final") => () => tellParty(name, {}).then(closeSheet);
  const hasFinalists = party().standings.length >= FINALISTS;
  return (
    <div class="row end-evening">
      {controls.has_tournaments && hasFinalists && (
        <Button class="small" data-testid="play-final" onPress={act("play_final")}>
          {text().crowd.playFinal}
        </Button>
      )}
      <Button class="small" data-testid="end-evening" onPress={act("end_evening")}>
        {text().endEvening}
      </Button>
    </div>
  );
}
