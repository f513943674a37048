import { useEffect } from "preact/hooks";
import { heldKeys } from "../link/keys";
import { JoinFrame } from "../lobby/JoinFrame";
import { text } from "../text";

/** /host leads to the first table whose key this browser holds. For a host, that is the hall. */
export function ToOwnTable() {
  const [code] = heldKeys()[0] ?? [];
  useEffect(() => void (code && location.replace(`/table/${code}`)), []);
  return (
    <JoinFrame>
      <p class="lead" role="status">
        {code ? text().connecting : text().noTables}
      </p>
    </JoinFrame>
  );
}
