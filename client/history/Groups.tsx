/** The host's page for the present group and its people, and for switching to another group. */

import { useState } from "preact/hooks";
import { party } from "../game";
import { NameField } from "../lobby/Person";
import type { HostsView } from "../protocol";
import { askAsHost, explain } from "../tell";
import { text } from "../text";
import { Button, ConfirmButton } from "../ui/Button";
import { Face } from "../ui/Face";
import { News, say } from "../ui/News";
import { closeSheet, Sheet } from "../ui/Sheet";
import { Deleted } from "./Deleted";
import { change, download, useHostsView } from "./fetched";
import { PersonPage } from "./PersonPage";

export function Groups() {
  const [person, setPerson] = useState<string | null>(null);
  const known = useHostsView();
  if (person) return <PersonPage person={person} back={() => setPerson(null)} />;
  return (
    <Sheet title={text().groups} footer={<News />} tall>
      {known && (
        <>
          <Deleted />
          <OtherGroups known={known} />
          <ThisGroup known={known} pick={setPerson} />
        </>
      )}
    </Sheet>
  );
}

function ThisGroup({ known, pick }: { known: HostsView; pick: (person: string) => void }) {
  const { group } = party();
  return (
    <>
      <h3>{text().thisGroup}</h3>
      <NameField
        key={known.group + group}
        name={group}
        hint={text().groupName}
        save={(name) => change("change_group", { name })}
      />
      <div class="people">
        {known.people.map((each) => (
          <Button key={each.person} class="small" onPress={() => pick(each.person)}>
            <Face player={each} />
            <bdi class="name">{each.name}</bdi>
          </Button>
        ))}
      </div>
      <div class="button-grid">
        <Button data-testid="save-results" onPress={saveResults}>
          {text().saveResults}
        </Button>
        <ConfirmButton
          key={known.group}
          class="danger"
          data-testid="delete-group"
          onPress={() => change("delete_group", { group: known.group })}
        >
          {group ? text().deleteNamed(group) : text().deleteGroup}
        </ConfirmButton>
      </div>
      <small class="quiet">{text().deleteHint}</small>
    </>
  );
}

function OtherGroups({ known }: { known: HostsView }) {
  const switchTo = async (group: string) =>
    (await change("switch_group", { group })) && closeSheet();
  const begin = async (name: string) => (await change("new_group", { name })) && closeSheet();
  return (
    <>
      {known.groups
        .filter(({ id }) => id !== known.group)
        .map(({ id, name }) => (
          <Button key={id} data-testid="switch-group" onPress={() => switchTo(id)}>
            {text().switchTo(name || text().firstGroup)}
          </Button>
        ))}
      <NameField name="" hint={text().newGroupName} action={text().startGroup} save={begin} />
    </>
  );
}

async function saveResults(): Promise<void> {
  // Where a comma is the decimal mark, Excel parts columns at semicolons.
  const separator = (0.5).toLocaleString(navigator.language).includes(",") ? ";" : ",";
  const answer = await askAsHost(`results.csv?${new URLSearchParams({ separator })}`);
  if (answer instanceof Response) download(await answer.blob(), `${party().group || "kems"}.csv`);
  else say(explain(answer), "bad");
}
