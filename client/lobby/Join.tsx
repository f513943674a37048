import { useEffect, useRef, useState } from "preact/hooks";
import { device, nameOf, namesOf, party } from "../game";
import { pathAs, remembered } from "../link/device";
import { ask, status } from "../link/socket";
import type { Refusal } from "../protocol";
import { explain, tellParty } from "../tell";
import { text } from "../text";
import { Button } from "../ui/Button";
import { Form } from "../ui/fields";
import { JoinFrame } from "./JoinFrame";
import { canTryAlone, playWithBots } from "./solo";

const LONGEST_SENT = 300; // far past any name, and well inside one message
const lastName = remembered("name", "");

export function Join() {
  const [name, setName] = useState(lastName.value);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const joining = useRef(false);
  const { removed, turned_down, asking_for } = device();

  const join = async (as: string) => {
    if (joining.current) return false;
    joining.current = true;
    const reply = await ask("party", "join", { name: [...as].slice(0, LONGEST_SENT).join("") });
    joining.current = false;
    setRefusal(reply.refusal);
    return !reply.refusal;
  };
  const joinByName = async () => {
    if (await join(name)) lastName.value = name;
  };
  const tryAlone = async () => {
    if (await join(name.trim() || text().soloName)) await playWithBots();
  };
  useEffect(() => {
    if (location.search !== "?solo") return;
    history.replaceState(null, "", pathAs("join"));
    if (canTryAlone()) tryAlone();
  }, []);

  if (asking_for !== null) return <Asking player={asking_for} />;
  const people = party().players.filter((player) => !player.bot);
  const away = people.filter((player) => player.health === "away");
  const problem =
    (status.value === "offline" && text().offline) ||
    (refusal && explain(refusal)) ||
    (turned_down && text().turnedDown) ||
    (removed && text().removed) ||
    (party().locked && text().refusals("").table_locked);
  return (
    <JoinFrame>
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
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </label>
        <Button class="primary big" data-testid="join" onPress={joinByName}>
          {text().join}
        </Button>
        <p class={problem ? "problem" : "quiet clamp"} role="status">
          {problem || (people.length > 0 && text().alreadyHere(namesOf(people.map((p) => p.id))))}
        </p>
      </Form>
      {away.length > 0 && (
        <div class="stack">
          <p>{text().playedHere}</p>
          {away.map(({ id }) => (
            <Button key={id} onPress={() => tellParty("ask_for_seat", { player: id })}>
              {text().iAm(nameOf(id))}
            </Button>
          ))}
        </div>
      )}
      <div class="stack">
        {canTryAlone() && <Button onPress={tryAlone}>{text().tryNow}</Button>}
        <a class="button plain" href={pathAs("table")}>
          {text().beTheTable}
        </a>
      </div>
    </JoinFrame>
  );
}

function Asking({ player }: { player: number }) {
  return (
    <JoinFrame>
      <p class="lead" role="status">
        {text().asking(nameOf(player))}
      </p>
      <Button onPress={() => tellParty("ask_for_seat", { player: null })}>{text().cancel}</Button>
    </JoinFrame>
  );
}
