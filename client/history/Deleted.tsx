import type { DeletionView } from "../protocol";
import { text } from "../text";
import { Button } from "../ui/Button";
import { change, dayOf, useHostsView } from "./fetched";

/** What the host has deleted since the server started, each with the way to undo it. */
export function Deleted({ kinds }: { kinds?: DeletionView["kind"][] }) {
  const deletions = useHostsView()?.deletions.filter(({ kind }) => kinds?.includes(kind) ?? true);
  return (
    <>
      {deletions?.map(({ id, kind, name, began_s }) => (
        <div key={id} class="field">
          <span class="quiet">
            {text().deleted(kind, began_s === null ? name || text().firstGroup : dayOf(began_s))}
          </span>
          <Button class="small" data-testid="undo" onPress={() => change("undo", { deletion: id })}>
            {text().undo}
          </Button>
        </div>
      ))}
    </>
  );
}
