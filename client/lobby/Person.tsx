/** One player's name and face, and what a host or leader can do about them. */

import { useLayoutEffect, useState } from "preact/hooks";
import { device, may, nameOf, party } from "../game";
import { remembered } from "../link/storage";
import type { PlayerView } from "../protocol";
import { tellParty } from "../tell";
import { text } from "../text";
import { Button, ConfirmButton } from "../ui/Button";
import { Face } from "../ui/Face";
import { Form, Toggle } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { News, say } from "../ui/News";
import { closeSheet, Sheet, showSheet } from "../ui/Sheet";

const FACES = Array.from({ length: 12 }, (_, face) => face);
const LONGEST_SENT = 300; // far past any name, and well inside one message

export const lastName = remembered("name", "");
export const sendable = (name: string) => [...name].slice(0, LONGEST_SENT).join("");

export function PersonSheet({ id }: { id: unknown }) {
  const player = party().players.find((each) => each.id === id);
  useLayoutEffect(() => void (player || closeSheet()), [player]);
  if (!player) return null;
  const { controls, player: me } = device();
  const isMe = player.id === me;
  const hasPhone = !player.bot && !player.phoneless;
  const mayLead =
    may("hand_on_lead") &&
    !controls?.host_leads &&
    hasPhone &&
    player.health !== "away" &&
    party().leader !== id;
  const keepOut = () => tellParty("remove", { player: player.id, keep_out: true });
  const lead = () => tellParty("name_leader", { player: player.id }).then(closeSheet);
  const makeUpName = (person: string) => tellParty("rename_person", { person, name: null });
  return (
    <Sheet title={isMe ? text().nameAndFace : nameOf(player.id)} footer={<News />}>
      {((isMe && device().may_rename) || controls?.hosts) && (
        <NameForm player={player} isMe={isMe} />
      )}
      {controls?.hosts && player.person && !isMe && (
        <Button onPress={() => makeUpName(player.person as string)}>{text().madeUpName}</Button>
      )}
      {isMe && <Faces player={player} />}
      {controls && player.bot && <PinBot player={player} />}
      {mayLead && <Button onPress={lead}>{text().letLead(nameOf(player.id))}</Button>}
      {controls?.hosts && !isMe && hasPhone && (
        <ConfirmButton class="danger" data-testid="keep-out" onPress={keepOut}>
          {text().keepOut}
        </ConfirmButton>
      )}
    </Sheet>
  );
}

function NameForm({ player, isMe }: { player: PlayerView; isMe: boolean }) {
  const rename = async (name: string) => {
    const { refusal } = await tellParty("rename", { player: player.id, name });
    if (refusal?.code === "needs_approval") say(text().refusals("").needs_approval);
    else if (refusal) return;
    if (isMe) lastName.value = name;
    closeSheet();
  };
  return <NameField key={player.name} name={player.name} save={rename} />;
}

type FieldProps = { name: string; hint?: string; action?: string; save: (name: string) => unknown };

export function NameField({ name, hint, action, save }: FieldProps) {
  const [typed, setTyped] = useState(name);
  return (
    <Form class="row" onSubmit={() => save(sendable(typed))}>
      <input
        aria-label={hint ?? text().name}
        placeholder={hint}
        dir="auto"
        value={typed}
        autoComplete="off"
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <button type="submit" class="button primary fixed" data-testid={hint ? undefined : "rename"}>
        {action ?? text().save}
      </button>
    </Form>
  );
}

function Faces({ player }: { player: PlayerView }) {
  return (
    <fieldset class="faces" aria-label={text().face}>
      {FACES.map((face) => (
        <Button
          aria-label={`${text().face} ${face + 1}`}
          aria-pressed={face === player.face}
          onPress={() => tellParty("choose_face", { face })}
        >
          <Face player={{ ...player, face, stand_in: false }} />
        </Button>
      ))}
    </fieldset>
  );
}

function PinBot({ player: { id, pinned } }: { player: PlayerView }) {
  const pin = (on: boolean) => tellParty("pin_bot", { player: id, on });
  return <Toggle label={text().pinBot} value={pinned} onChange={pin} />;
}

export function EditButton({ player }: { player: PlayerView }) {
  const { controls, player: me } = device();
  if (!controls && player.id !== me) return null;
  return (
    <Button
      class="round"
      data-testid="edit-player"
      aria-label={text().edit(nameOf(player.id))}
      onPress={() => showSheet("person", player.id)}
    >
      <Icon name="pen" />
    </Button>
  );
}

export function RemoveButton({ player }: { player: PlayerView }) {
  const { controls, player: me } = device();
  if (player.id === me || !(controls?.hosts || (controls && player.bot))) return null;
  const Press = player.bot ? Button : ConfirmButton;
  return (
    <Press class="small danger" onPress={() => tellParty("remove", { player: player.id })}>
      {text().remove}
    </Press>
  );
}

export function StandInButton({ player }: { player: PlayerView }) {
  const { seated, bot_level, tempo } = party();
  const inMatch = seated.includes(player.id) && (tempo === "live" || tempo === "calm");
  const gone = player.long_away && inMatch;
  if (!device().controls || !bot_level || !(gone || player.stand_in)) return null;
  const toggle = () => tellParty("stand_in", { player: player.id, on: !player.stand_in });
  return (
    <Button class="small stand-in" onPress={toggle}>
      {player.stand_in ? text().giveBack : text().letBotPlay(nameOf(player.id))}
    </Button>
  );
}
