/** One table, for the host: moving its people, and giving it a screen of its own. */

import { useState } from "preact/hooks";
import { party } from "../game";
import { PassOn } from "../host/Pass";
import { route } from "../link/device";
import { tellParty } from "../tell";
import { text } from "../text";
import { Button } from "../ui/Button";
import { Select } from "../ui/fields";
import { News } from "../ui/News";
import { Sheet } from "../ui/Sheet";
import { tableName } from "../ui/TableName";
import { everyoneAt } from "./Glances";

export function TableSheet({ number }: { number: number }) {
  const [isPassing, pass] = useState(false);
  const { tables, origin } = party();
  const table = tables.find((each) => each.number === number);
  if (!table) return null;
  const options = tables.map((each): [number, string] => [each.number, tableName(each.number)]);
  return (
    <Sheet title={tableName(number)} footer={<News />}>
      {isPassing ? (
        <PassOn table={{ code: table.code, key: route.key }} origin={origin} tableOnly />
      ) : (
        <>
          <p class="quiet">{text().crowd.moveHint}</p>
          {everyoneAt(table).map(
            ({ person, name }) =>
              person && (
                <Select
                  key={person}
                  label={name}
                  value={number}
                  options={options}
                  onChange={(to) => tellParty("move", { person, table: to })}
                />
              ),
          )}
          <div class="button-grid">
            <a class="button" href={`/table/${table.code}`} target="_blank" rel="noreferrer">
              {text().openItHere}
            </a>
            <Button data-testid="give-a-screen" onPress={() => pass(true)}>
              {text().onAnotherScreen}
            </Button>
          </div>
        </>
      )}
    </Sheet>
  );
}
