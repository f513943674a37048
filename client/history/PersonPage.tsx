/** One person over all evenings, and what the host can do about them. */

import { useEffect, useState } from "preact/hooks";
import { may } from "../game";
import { NameField } from "../lobby/Person";
import type { PersonPage as Page, StandingView } from "../protocol";
import { text } from "../text";
import { Button, ConfirmButton } from "../ui/Button";
import { Face, GRIN } from "../ui/Face";
import { Select } from "../ui/fields";
import { News } from "../ui/News";
import { Sheet } from "../ui/Sheet";
import { change, useHostsView, usePast } from "./fetched";

export function PersonPage({ person, back }: { person: string; back: () => void }) {
  const page = usePast<Page>(`/${person}`);
  useEffect(() => void (page === null && back()), [page]); // They have been deleted or merged.
  return (
    <Sheet key="person" title={page?.totals.name ?? "…"} footer={<News />} tall={may("manage")}>
      {page && <Figures page={page} />}
      {page && may("manage") && <HostsPart totals={page.totals} />}
      <Button onPress={back}>{text().back}</Button>
    </Sheet>
  );
}

function Figures({ page: { totals, best_partner, wins_together, quickest_ms } }: { page: Page }) {
  const figures = [
    [text().deeds.wins, text().winsOf(totals.wins, totals.played)],
    [
      text().bestPartner,
      best_partner && `${best_partner.name} (${text().winCount(wins_together)})`,
    ],
    [text().quickestGrab, quickest_ms !== null && `${quickest_ms} ms`],
    [text().deeds.right_calls, totals.right_calls],
    [text().deeds.wrong_calls, totals.wrong_calls],
  ];
  return (
    <div class="person-page" data-testid="person-page">
      <Face player={totals} expression={GRIN} />
      <dl>
        {figures
          .filter(([, figure]) => figure)
          .map(([label, figure]) => (
            <div>
              <dt class="quiet">{label}</dt>
              <dd>
                <bdi>{figure}</bdi>
              </dd>
            </div>
          ))}
      </dl>
    </div>
  );
}

function HostsPart({ totals: { person, name } }: { totals: StandingView }) {
  const others = useHostsView()?.people.filter((each) => each.person !== person) ?? [];
  const [into, setInto] = useState<string | null>(null);
  const kept = others.find((each) => each.person === into);
  const rename = (to: string | null) => change("rename_person", { person, name: to });
  return (
    <>
      <NameField key={name} name={name} save={rename} />
      <Select
        label={text().sameAs}
        value={into}
        options={[[null, "–"], ...others.map((each): [string, string] => [each.person, each.name])]}
        onChange={setInto}
      />
      {kept && (
        <ConfirmButton
          data-testid="merge"
          onPress={() => change("merge_people", { person, into: kept.person })}
        >
          {text().mergeInto(name, kept.name)}
        </ConfirmButton>
      )}
      <ConfirmButton
        class="danger"
        data-testid="delete-person"
        onPress={() => change("delete_person", { person })}
      >
        {text().deleteNamed(name)}
      </ConfirmButton>
      <small class="quiet">{text().deleteHint}</small>
    </>
  );
}
