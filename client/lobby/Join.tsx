import { useEffect, useRef, useState } from "preact/hooks";
import { device, inSentence, may, nameOf, namesOf, party, withoutPhones } from "../game";
import { pathAs } from "../link/device";
import { ask, status } from "../link/socket";
import type { Refusal } from "../protocol";
import { explain, tellParty } from "../tell";
import { text } from "../text";
import { Button } from "../ui/Button";
import { Form } from "../ui/fields";
import { whyOffline } from "../ui/News";
import { JoinFrame } from "./JoinFrame";
import { lastName, sendable } from "./Person";
import { canTryAlone, tryAlone } from "./practice";

const MOST_NAMED = 3;

export function Join() {
  const { known_as, lost_seat, turned_down, asking } = device();
  const [name, setName] = useState(known_as ?? lastName.value);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const joining = useRef(false);
  const isMadeUp = party().name_rule === "made_up";

  const join = async (as: string) => {
    if (joining.current) return false;
    joining.current = true;
    const reply = await ask("party", "join", {
      name: sendable(as.trim() || (isMadeUp ? text().soloName : "")),
    });
    joining.current = false;
    const waits = reply.refusal?.code === "needs_approval";
    setRefusal(waits ? null : reply.refusal);
    return waits || !reply.refusal;
  };
  const joinByName = async () => {
    if (await join(name)) lastName.value = name;
  };
  const practise = async () => {
    lastName.value = name.trim();
    setRefusal(await tryAlone());
  };
  useEffect(() => {
    const query = new URLSearchParams(location.search);
    if (!query.has("solo") && !query.has("seat")) return;
    history.replaceState(null, "", pathAs("join"));
    if (query.has("solo")) tryAlone("table").then(setRefusal);
    else tellParty("ask_for_seat", { player: Number(query.get("seat")) });
  }, []);

  if (asking) return <Asking />;
  if (!may("ask_in")) {
    return (
      <JoinFrame>
        <p class="lead" role="status">
          {text().lostSeat.kept_out}
        </p>
      </JoinFrame>
    );
  }
  const isGreeted = known_as !== null && name === known_as;
  const people = party().players.filter((player) => !player.bot);
  const away = [...people.filter(({ health }) => health === "away"), ...withoutPhones()];
  const typed = name.trim().toLowerCase();
  const namesake = away.find((p) => p.id === refusal?.player || p.name.toLowerCase() === typed);
  const offered = namesake ? [namesake] : isGreeted ? [] : away;
  const problem =
    (status.value === "offline" && whyOffline()) ||
    (refusal && refusal.player !== namesake?.id && explain(refusal)) ||
    (turned_down && text().turnedDown) ||
    (lost_seat && !refusal && text().lostSeat[lost_seat]) ||
    (namesake && text().isThatYou(nameOf(namesake.id))) ||
    (!may("see_table") && text().lockedOutside);
  const firstHere = namesOf(people.slice(0, MOST_NAMED).map(({ id }) => id));
  const others = people.length > MOST_NAMED ? ` +${people.length - MOST_NAMED}` : "";
  const here = people.length > 0 && !party().crowd && text().alreadyHere(firstHere) + others;
  return (
    <JoinFrame>
      {known_as !== null && !lost_seat && (
        <h2 class="clamp" data-testid="greeting">
          {isGreeted ? text().welcomeBack(inSentence(known_as)) : text().somebodyElse}
        </h2>
      )}
      <Form onSubmit={joinByName}>
        <label class="stack">
          {text().yourName}
          <input
            class="big"
            data-testid="name"
            dir="auto"
            value={name}
            autoComplete="given-name"
            enterKeyHint="go"
            onInput={(event) => {
              setName(event.currentTarget.value);
              setRefusal(null);
            }}
          />
        </label>
        <Button class="primary big" data-testid="join" onPress={joinByName}>
          {lost_seat === "given_away" && isGreeted ? text().takeSeatBack : text().join}
        </Button>
        <p class={problem ? "problem" : "quiet"} role="status">
          {problem || (isMadeUp && !isGreeted ? text().namesAreMadeUp : here)}
        </p>
      </Form>
      {offered.length > 0 && (
        <div class="stack">
          {!namesake && <p>{text().playedHere}</p>}
          {offered.map(({ id }) => (
            <Button
              key={id}
              class={namesake ? "primary" : ""}
              onPress={() => tellParty("ask_for_seat", { player: id })}
            >
              {text().iAm(nameOf(id))}
            </Button>
          ))}
        </div>
      )}
      <div class="stack">
        {canTryAlone() && !known_as && (
          <Button data-testid="try-alone" onPress={practise}>
            {text().tryNow}
          </Button>
        )}
        <a class="button plain" href={pathAs("table")}>
          {text().beTheTable}
        </a>
      </div>
    </JoinFrame>
  );
}

function Asking() {
  const { asking_for } = device();
  const reason = may("see_table") ? text().askedName : text().askedHost;
  const waiting = asking_for === null ? reason : text().asking(nameOf(asking_for));
  return (
    <JoinFrame>
      <p class="lead" role="status">
        {status.value === "offline" ? whyOffline() : waiting}
      </p>
      <Button onPress={() => tellParty("ask_for_seat", { player: null })}>{text().cancel}</Button>
    </JoinFrame>
  );
}
