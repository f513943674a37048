/** The page that lists every table whose key this browser holds, or all of them for the host. */

import { useEffect, useState } from "preact/hooks";
import { type GameCover, listOf } from "../game";
import { forgetKeys, heldKeys, keepKeys } from "../link/keys";
import type { TableSummary } from "../protocol";
import { askAsHost, explain } from "../tell";
import { text } from "../text";
import { Logo } from "../ui/Bar";
import { Button, ConfirmButton } from "../ui/Button";
import { openSheet, Sheet, showSheet } from "../ui/Sheet";
import { PassOn } from "./Pass";

const REFRESH_MS = 2000;

/** Null when the server cannot be reached. */
async function fetchTables(): Promise<TableSummary[] | null> {
  const found = new Map<string, TableSummary>();
  for (const [code, key] of heldKeys()) {
    if (found.has(code)) continue;
    const answer = await askAsHost("tables", undefined, { code, key });
    if (answer instanceof Response) {
      for (const table of (await answer.json()) as TableSummary[]) found.set(table.code, table);
    } else if (answer.code === "offline") return null;
  }
  keepKeys(Object.fromEntries([...found.values()].map(({ code, key }) => [code, key])));
  return [...found.values()];
}

export function TableList({ covers }: { covers: Record<string, GameCover> }) {
  const [tables, setTables] = useState<TableSummary[] | null | undefined>();
  const refresh = () => fetchTables().then(setTables);
  useEffect(() => {
    refresh();
    const timer = setInterval(refresh, REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  return (
    <main class="screen">
      <header class="bar row">
        <Logo />
        <h2>{text().yourTables}</h2>
      </header>
      <div class="table-list">
        {tables === null && <p class="lead problem">{text().offline}</p>}
        {tables?.length === 0 && <p class="lead">{text().noTables}</p>}
        {tables?.map((table) => (
          <Entry key={table.code} table={table} cover={covers[table.party.game]} done={refresh} />
        ))}
      </div>
      {tables?.[0] && (
        <ConfirmButton class="plain" onPress={() => forgetKeys("/")}>
          {text().forgetControls}
        </ConfirmButton>
      )}
    </main>
  );
}

type EntryProps = { table: TableSummary; cover: GameCover | undefined; done: () => void };

function Entry({ table, cover, done }: EntryProps) {
  const { code, hosts, party, paused } = table;
  const path = `/table/${code}`;
  const everyone = [...party.players, ...party.departed];
  const names = (ids: number[]) =>
    listOf(everyone.filter(({ id }) => ids.includes(id)).map(({ name }) => name));
  const sides = cover?.scores(table.game as never) ?? [];
  const others = party.players.filter(({ id }) => !sides.some((side) => side.players.includes(id)));
  const inMatch = party.tempo === "live" || party.tempo === "calm";
  const [refused, setRefused] = useState<string | null>(null);
  const post = async (to: string) => {
    const answer = await askAsHost(to, "", table);
    setRefused(answer instanceof Response ? null : explain(answer));
    done();
  };
  const state = paused ? text().paused : text().tableStates[party.tempo];
  return (
    <section class="panel stack" data-testid="hosted-table" data-code={code}>
      <h2>
        <span class="code">{code}</span>{" "}
        <small>
          {[cover?.title, state, ...(party.locked ? [text().isLocked] : [])].join(" · ")}
        </small>
      </h2>
      {sides.map(({ players, score }) => (
        <p class="field">
          <bdi>{names(players)}</bdi> <b>{score}</b>
        </p>
      ))}
      <p class="quiet">
        <bdi>{party.players.length ? names(others.map(({ id }) => id)) : text().hostStartsIt}</bdi>
      </p>
      <div class="button-grid">
        <a class="button primary" href={path}>
          {text().open}
        </a>
        {hosts && <Button onPress={() => showSheet(code)}>{text().onAnotherScreen}</Button>}
        <Button disabled={!inMatch || paused} onPress={() => post("pause")}>
          {text().pause}
        </Button>
        {hosts && (
          <ConfirmButton class="danger" onPress={() => post("close")}>
            {text().closeTable}
          </ConfirmButton>
        )}
      </div>
      {refused && <p class="problem">{refused}</p>}
      {openSheet.value === code && (
        <Sheet title={code}>
          <PassOn table={table} origin={party.origin} />
        </Sheet>
      )}
    </section>
  );
}
