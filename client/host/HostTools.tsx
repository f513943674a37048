import { useState } from "preact/hooks";
import { isSideTable, party } from "../game";
import { forgetKeys } from "../link/keys";
import { TournamentButton } from "../lobby/SplitOffer";
import type { ControlView } from "../protocol";
import { tellParty } from "../tell";
import { text } from "../text";
import { Button, ConfirmButton } from "../ui/Button";
import { Fold } from "../ui/Fold";
import { Form, Select, Toggle } from "../ui/fields";
import { News } from "../ui/News";
import { closeSheet, Sheet, showSheet } from "../ui/Sheet";

const SHORTEST_WPA_PASSWORD = 8;
const NAME_RULES = ["free", "approve", "made_up"] as const;

export function HostTools({ controls }: { controls: ControlView }) {
  const forget = (
    <ConfirmButton data-testid="forget" onPress={() => forgetKeys(location.pathname)}>
      {text().forgetControls}
    </ConfirmButton>
  );
  if (!controls.hosts) return forget;
  const newLinks = async () => {
    const { path } = await tellParty("new_links", {});
    if (path) location.replace(path);
  };
  const startAfresh = () => {
    closeSheet();
    tellParty("start_afresh", {});
  };
  return (
    <>
      {controls.may_sleep && <p class="problem">{text().maySleep}</p>}
      <Toggle
        testId="lock"
        label={text().lock}
        value={party().locked}
        onChange={(locked) => tellParty("lock", { locked })}
      />
      <div class="button-grid">
        <Button data-testid="wifi" onPress={() => showSheet("wifi")}>
          {text().wifiCode}
        </Button>
        {isSideTable() ? (
          <a class="button" href={`/table/${party().crowd?.code}`}>
            {text().crowd.allTables}
          </a>
        ) : (
          !party().crowd && <TournamentButton />
        )}
      </div>
      <Fold title={text().moreForHost}>
        <Rules controls={controls} />
        <div class="button-grid">
          {controls.has_groups_to_manage && (
            <Button data-testid="groups" onPress={() => showSheet("groups")}>
              {text().groups}
            </Button>
          )}
          {party().origin && (
            <Button onPress={() => showSheet("pass")}>{text().passControls}</Button>
          )}
          {forget}
          <ConfirmButton class="danger" data-testid="afresh" onPress={startAfresh}>
            {text().afresh}
          </ConfirmButton>
          <ConfirmButton class="danger" data-testid="new-links" onPress={newLinks}>
            {text().newLinks}
          </ConfirmButton>
        </div>
      </Fold>
    </>
  );
}

/** Who leads, what people may be called, and the address that they scan. */
function Rules({ controls }: { controls: ControlView }) {
  const { addresses, host_leads, kept_out } = controls;
  const { name_rule, origin } = party();
  return (
    <>
      <Toggle
        testId="keep-lead"
        label={text().keepLead}
        value={host_leads}
        onChange={(on) => tellParty("change_group", { host_leads: on })}
      />
      <Select
        label={text().names}
        value={name_rule}
        options={NAME_RULES.map((rule) => [rule, text().nameRules[rule]])}
        onChange={(rule) => tellParty("change_group", { name_rule: rule })}
      />
      {kept_out > 0 && (
        <Button onPress={() => tellParty("readmit", {})}>{text().readmit(kept_out)}</Button>
      )}
      {origin && addresses.length > 1 && (
        <Select
          label={text().address}
          value={new URL(origin).hostname}
          options={addresses.map((each) => [each.ip, `${each.ip} (${each.interface})`])}
          onChange={(ip) => tellParty("choose_address", { ip })}
        />
      )}
    </>
  );
}

export function WifiForm() {
  const [draft, setDraft] = useState({ name: party().wifi?.name ?? "", password: "" });
  const [odd, setOdd] = useState({ hidden: false, wpa3_only: false, spaces: false });
  // A paste often brings a space along, and very few networks really have one.
  const trimmed = { name: draft.name.trim(), password: draft.password.trim() };
  const hasSpaces = trimmed.name !== draft.name || trimmed.password !== draft.password;
  const show = async (shown: typeof draft) => {
    const wifi = { ...shown, hidden: odd.hidden, wpa3_only: odd.wpa3_only };
    if (!(await tellParty("show_wifi", wifi)).refusal) closeSheet();
  };
  const toggle = (what: keyof typeof odd, label: string) => (
    <Toggle label={label} value={odd[what]} onChange={(on) => setOdd({ ...odd, [what]: on })} />
  );
  const field = (part: keyof typeof draft, label: string) => (
    <label class="stack">
      {label}
      <input
        value={draft[part]}
        required={part === "name"}
        minLength={part === "password" ? SHORTEST_WPA_PASSWORD : undefined}
        maxLength={63}
        autoCapitalize="off"
        autoComplete="off"
        autoCorrect="off"
        spellcheck={false}
        onInput={(event) => setDraft({ ...draft, [part]: event.currentTarget.value })}
      />
    </label>
  );
  return (
    <Sheet title={text().wifiCode} footer={<News />}>
      <Form onSubmit={() => show(odd.spaces ? draft : trimmed)}>
        {field("name", text().wifiName)}
        {field("password", text().wifiPassword)}
        <small>{text().wifiOpen}</small>
        <details>
          <summary>{text().wifiTrouble}</summary>
          <div class="stack">
            {toggle("hidden", text().wifiHidden)}
            {toggle("wpa3_only", text().wifiWpa3)}
            {hasSpaces && toggle("spaces", text().wifiSpaces)}
          </div>
        </details>
        <div class="row actions">
          {party().wifi && (
            <Button onPress={() => show({ name: "", password: "" })}>{text().remove}</Button>
          )}
          <button type="submit" class="button primary">
            {text().wifiShow}
          </button>
        </div>
      </Form>
    </Sheet>
  );
}
