/** Tonight's standings and, once there are earlier evenings, the week, all time and each evening. */

import { useEffect, useState } from "preact/hooks";
import { may, party } from "../game";
import { EndEvening, StandingsTable } from "../lobby/Standings";
import type { EveningView, History, StandingView } from "../protocol";
import { text } from "../text";
import { Button, ConfirmButton } from "../ui/Button";
import { Choice } from "../ui/fields";
import { News } from "../ui/News";
import { closeSheet, Sheet, sheetTopic } from "../ui/Sheet";
import { Deleted } from "./Deleted";
import { change, dayOf, usePast } from "./fetched";
import { PersonPage } from "./PersonPage";
import { podiumSteps, savePodium, winsOn } from "./picture";

type Span = "tonight" | "week" | "all_time" | "evenings";

export function StandingsSheet() {
  const [span, setSpan] = useState<Span>(sheetTopic.value === "week" ? "week" : "tonight");
  const [person, setPerson] = useState<string | null>(null);
  const past = usePast<History>("");
  // An empty week would look as if all were lost.
  useEffect(() => {
    if (past?.week.length === 0) setSpan((shown) => (shown === "week" ? "all_time" : shown));
  }, [past === undefined]);
  if (person) return <PersonPage person={person} back={() => setPerson(null)} />;
  const hasPast = may("see_history") && (party().has_history || span !== "tonight");
  const pick = may("see_history") ? setPerson : undefined;
  const title = hasPast ? party().group || text().allResults : text().standings;
  return (
    <Sheet title={title} footer={<News />} tall={hasPast}>
      {hasPast && (
        <Choice
          bare
          label={text().allResults}
          value={span}
          options={Object.entries(text().spans) as [Span, string][]}
          onChange={setSpan}
        />
      )}
      {span === "tonight" ? (
        <div class="standings">
          <EndEvening />
          <Rows rows={party().standings} pick={pick} />
        </div>
      ) : span === "evenings" ? (
        <Evenings />
      ) : (
        <div class="standings">{past && <Rows rows={past[span]} pick={pick} />}</div>
      )}
    </Sheet>
  );
}

type Pick = ((person: string) => void) | undefined;

function Rows({ rows, pick }: { rows: StandingView[]; pick: Pick }) {
  if (rows.length === 0) return <p class="quiet centre">{text().noResults}</p>;
  return <StandingsTable rows={rows} pick={pick} />;
}

function Evenings() {
  return (
    <>
      {may("manage") && <Deleted kinds={["evening"]} />}
      <PageOfEvenings before={null} />
    </>
  );
}

function PageOfEvenings({ before }: { before: number | null }) {
  const past = usePast<History>("", before === null ? "" : `&before=${before}`);
  const [showsMore, showMore] = useState(false);
  if (!past) return null;
  const last = before === null && past.evenings.find(({ number }) => number !== past.tonight);
  return (
    <>
      {past.evenings.map((evening) => (
        <Evening key={evening.number} evening={evening} isLast={evening === last} />
      ))}
      {past.has_more && !showsMore && (
        <Button onPress={() => showMore(true)}>{text().earlierStill}</Button>
      )}
      {showsMore && <PageOfEvenings before={past.evenings.slice(-1)[0]?.number ?? 0} />}
    </>
  );
}

function Evening({ evening, isLast }: { evening: EveningView; isLast: boolean }) {
  const { number, began_s, podium } = evening;
  const goOn = async () => (await change("last_evening", {})) && closeSheet();
  return (
    <section class="stack past-evening" data-testid="past-evening">
      <h3>{dayOf(began_s)}</h3>
      {podium.length === 0 && <p class="quiet">{text().noWinner}</p>}
      {podiumSteps(podium).map((rows, step) => (
        <p data-place={step + 1}>
          <b>{text().places[step]}</b>
          <span>
            {rows.map(({ name }, place) => (
              <>
                {place > 0 && ", "}
                <bdi>{name}</bdi>
              </>
            ))}
          </span>
          <small class="quiet">{winsOn(rows)}</small>
        </p>
      ))}
      <div class="row wrap">
        {podium.length > 0 && (
          <Button class="small" onPress={() => savePodium(podium, began_s)}>
            {text().savePicture}
          </Button>
        )}
        {may("manage") && isLast && (
          <ConfirmButton class="small" data-testid="last-evening" onPress={goOn}>
            {text().goOnWithIt}
          </ConfirmButton>
        )}
        {may("manage") && (
          <ConfirmButton
            class="small danger"
            onPress={() => change("delete_evening", { evening: number })}
          >
            {text().delete}
          </ConfirmButton>
        )}
      </div>
    </section>
  );
}
