/** A crowd's tables. Each has a number, a symbol that it is named after, and a colour. */

import { text } from "../text";

const SYMBOLS = {
  sun: "M12 6.5a5.5 5.5 0 1 0 .01 0zM11 1h2v4h-2zM11 19h2v4h-2zM1 11h4v2H1zM19 11h4v2h-4zM3.5 5L5 3.5l2.8 2.8-1.5 1.5zM16.2 17.7l1.5-1.5 2.8 2.8-1.5 1.5zM19 3.5L20.5 5l-2.8 2.8-1.5-1.5zM6.3 16.2l1.5 1.5L5 20.5 3.5 19z",
  moon: "M12 2a10 10 0 1 0 10 12A8 8 0 0 1 12 2z",
  star: "M12 1.5l3.2 6.8 7.3 1-5.4 5.1 1.4 7.4-6.5-3.6-6.5 3.6 1.4-7.4L1.5 9.3l7.3-1z",
  heart: "M12 22C-6 10 6-3 12 6.5 18-3 30 10 12 22z",
  tree: "M12 1l6 8h-3l6 9h-7v5h-4v-5H3l6-9H6z",
  fish: "M1 12c4-8 12-8 16-2l6-4v12l-6-4c-4 6-12 6-16-2z",
  bell: "M12 2c5 0 7 4 7 9 0 4 1 5 3 7H2c2-2 3-3 3-7 0-5 2-9 7-9zM9 19.5h6a3 3 0 0 1-6 0z",
  boat: "M13 1l8 13h-8zM11 5v9H4zM1 16h22l-4 6H5z",
  crown: "M1 5l6 6 5-8 5 8 6-6-3 16H4z",
  house: "M12 1l11 11h-3v10h-5v-7H9v7H4V12H1z",
};
const NAMES = Object.keys(SYMBOLS) as (keyof typeof SYMBOLS)[];
// There are seven colours and ten symbols, so that no two of thirty tables have both alike.
const COLOURS = ["#ffd45e", "#8ccfff", "#ffa66b", "#ff9db8", "#9be38a", "#6fe6d6", "#d0adff"];

const symbolOf = (table: number) => NAMES[(table - 1) % NAMES.length] ?? "sun";

export const tableName = (table: number) => `${text().crowd.symbols[symbolOf(table)]} ${table}`;

export const tableColour = (table: number) => ({
  "--table": COLOURS[(table - 1) % COLOURS.length],
});

export function TableSymbol({ table }: { table: number }) {
  return (
    <svg class="table-symbol" style={tableColour(table)} viewBox="0 0 24 24" aria-hidden="true">
      <path d={SYMBOLS[symbolOf(table)]} />
    </svg>
  );
}

/** `brief` leaves out the word, where a phone has room for only the symbol and the number. */
export function TableName({ table, brief }: { table: number; brief?: boolean }) {
  return (
    <b class="table-name" style={tableColour(table)} data-brief={brief || undefined}>
      <TableSymbol table={table} />
      {brief ? table : tableName(table)}
    </b>
  );
}
