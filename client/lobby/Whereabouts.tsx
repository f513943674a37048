import { device, namesOf, party, tournament } from "../game";
import { route } from "../link/device";
import { text } from "../text";
import { TableName, tableColour } from "../ui/TableName";

/** In a crowd, tells a phone which table to go to, and who else sits there. */
export function Whereabouts() {
  const table = party().crowd?.table;
  if (table == null || route.role !== "phone") return null;
  const state = party().crowd?.paused
    ? text().paused
    : tournament()?.in_final && text().crowd.final;
  const others = party().players.filter(({ id, bot }) => !bot && id !== device().player);
  return (
    <div class="whereabouts" data-testid="whereabouts" style={tableColour(table)}>
      {state && <b>{state}</b>}
      <p class="row centre">
        {text().crowd.sitAt} <TableName table={table} />
      </p>
      {others.length > 0 && <small>{text().crowd.with(namesOf(others.map(({ id }) => id)))}</small>}
    </div>
  );
}
