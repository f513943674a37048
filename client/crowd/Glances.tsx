/** Every table at a glance, as large as their number allows. */

import { inSentence, may, party } from "../game";
import type { PlayerView, TableGlance } from "../protocol";
import { text } from "../text";
import { Button } from "../ui/Button";
import { Name } from "../ui/Face";
import { Icon } from "../ui/Icon";
import { showSheet } from "../ui/Sheet";
import { TableName, tableColour, tableName } from "../ui/TableName";

const MOST_WITH_A_LINE_FOR_CALLS = 12;

export const isPlaying = ({ tempo }: TableGlance) => tempo === "live" || tempo === "calm";

export const everyoneAt = ({ sides, waiting }: TableGlance) => [
  ...sides.flatMap((side) => side.players),
  ...waiting,
];

type CallName = { callName: (call: string) => string };

export function Glances({ callName }: CallName) {
  const { tables } = party();
  const isDense = tables.length > MOST_WITH_A_LINE_FOR_CALLS;
  const columns = Math.ceil(Math.sqrt(tables.length * 0.5));
  // A line holds two names. The heading and the latest call take one line each.
  const linesAt = ({ sides }: TableGlance) =>
    sides.reduce((lines, side) => lines + Math.ceil(side.players.length / 2), isDense ? 1 : 2);
  const grid = {
    "--columns": columns,
    "--rows": Math.ceil(tables.length / columns),
    "--lines": Math.max(...tables.map(linesAt)),
  };
  return (
    <div class="glances" style={grid} data-dense={isDense || undefined}>
      {tables.map((table) => (
        <Glance key={table.code} table={table} callName={callName} />
      ))}
    </div>
  );
}

function Glance({ table, callName }: { table: TableGlance } & CallName) {
  const { number, sides, waiting, call } = table;
  const everyone = everyoneAt(table);
  const labelOf = (id: number) => everyone.find((each) => each.id === id)?.label;
  const named = (player: PlayerView) => (
    <span key={player.id} data-away={player.health === "away" || undefined}>
      <Name player={player} />
    </span>
  );
  const best = Math.max(...sides.map(({ score }) => score ?? Number.NEGATIVE_INFINITY));
  const words = text().crowd;
  const state = table.paused ? text().paused : !table.is_ready && words.gettingReady;
  const waits =
    waiting.length > 0 && words.waiting(waiting.map(({ id }) => labelOf(id)).join(", "));
  return (
    <section class="glance" data-testid="glance" data-table={number} style={tableColour(number)}>
      <h3>
        <TableName table={number} />
        {table.tempo === "over" && <Icon name="flag" />}
      </h3>
      {sides.map(({ players, score }) => (
        <p class="side" data-leads={(score !== null && score === best) || undefined}>
          <span>{players.map(named)}</span>
          <b data-testid="glance-score">{score}</b>
        </p>
      ))}
      {call && !state ? (
        <p class="latest" key={JSON.stringify(call)} data-right={call.is_right}>
          <Icon name={call.is_right ? "check" : "close"} />
          {inSentence(labelOf(call.player) ?? "")}
          {text().colon} {text().shout(callName(call.call))}
        </p>
      ) : (
        <p class="latest">{state || waits}</p>
      )}
      {may("manage") && (
        <Button
          class="plain"
          aria-label={tableName(number)}
          onPress={() => showSheet("table", number)}
        />
      )}
    </section>
  );
}
