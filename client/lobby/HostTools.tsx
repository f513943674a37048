import { useState } from "preact/hooks";
import { wifi } from "../device/preferences";
import { party } from "../game";
import { pathAs } from "../link/device";
import type { AddressView } from "../protocol";
import { tellParty } from "../tell";
import { text } from "../text";
import { Button, ConfirmButton } from "../ui/Button";
import { Form, Select, Toggle } from "../ui/fields";
import { closeSheet } from "../ui/Sheet";
import { HostCode } from "./Invite";

export function HostTools({ addresses }: { addresses: AddressView[] }) {
  const { locked, origin } = party();
  const [newTable, setNewTable] = useState<string | null>(null);
  const openTable = async () => setNewTable((await tellParty("open_table", {})).path);
  const startAfresh = () => {
    closeSheet();
    tellParty("start_afresh", {});
  };
  return (
    <>
      <h3>{text().host}</h3>
      <Toggle
        label={text().lock}
        value={locked}
        onChange={(on) => tellParty("lock", { locked: on })}
      />
      {origin && addresses.length > 1 && (
        <Select
          label={text().address}
          value={new URL(origin).hostname}
          options={addresses.map((each) => [each.ip, `${each.ip} (${each.interface})`])}
          onChange={(ip) => tellParty("choose_address", { ip })}
        />
      )}
      {origin && (
        <details>
          <summary>{text().passControls}</summary>
          <div class="invite">
            <HostCode holds={origin + pathAs("table")} label={text().passControls} />
            <p>{text().passControlsHint}</p>
          </div>
        </details>
      )}
      <details>
        <summary>{text().wifiCode}</summary>
        <WifiForm />
      </details>
      {newTable ? (
        <div class="invite">
          <HostCode holds={(origin ?? location.origin) + newTable} label={text().anotherTable} />
          <p>{text().anotherTableHint}</p>
          <a class="button" href={newTable} target="_blank" rel="noreferrer">
            {text().openItHere}
          </a>
        </div>
      ) : (
        <Button onPress={openTable}>{text().anotherTable}</Button>
      )}
      <ConfirmButton class="danger" onPress={startAfresh}>
        {text().afresh}
      </ConfirmButton>
    </>
  );
}

function WifiForm() {
  const [draft, setDraft] = useState(wifi.value ?? { name: "", password: "" });
  const show = (shown: typeof draft | null) => {
    wifi.value = shown?.name ? shown : null;
    closeSheet();
  };
  const field = (part: keyof typeof draft, label: string) => (
    <label class="stack">
      {label}
      <input
        value={draft[part]}
        maxLength={63}
        autoCapitalize="off"
        autoComplete="off"
        onInput={(event) => setDraft({ ...draft, [part]: event.currentTarget.value })}
      />
    </label>
  );
  return (
    <Form onSubmit={() => show(draft)}>
      {field("name", text().wifiName)}
      {field("password", text().wifiPassword)}
      <div class="row actions">
        {wifi.value && <Button onPress={() => show(null)}>{text().remove}</Button>}
        <button type="submit" class="button primary">
          {text().wifiShow}
        </button>
      </div>
    </Form>
  );
}
