/** Players whom the host adds by name, since they have no phone. */

import { useEffect, useRef, useState } from "preact/hooks";
import { withoutPhones } from "../game";
import { tellParty } from "../tell";
import { text } from "../text";
import { Button } from "../ui/Button";
import { Face } from "../ui/Face";
import { Form } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { hush, News } from "../ui/News";
import { closeSheet, openSheet, Sheet, showSheet } from "../ui/Sheet";
import { RemoveButton, sendable } from "./Person";

/** `how` says how they will play the game that is chosen. */
export function AddByName({ how, label }: { how: string; label?: string }) {
  return (
    <>
      <Button class="small" data-testid="no-phone" onPress={() => showSheet("phoneless")}>
        <Icon name="plus" />
        {label ?? text().phoneless.title}
      </Button>
      {openSheet.value === "phoneless" && <Names how={how} />}
    </>
  );
}

function Names({ how }: { how: string }) {
  const [name, setName] = useState("");
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => field.current?.focus(), []);
  const add = async () => {
    const { refusal } = await tellParty("add_player", { name: sendable(name) });
    if (!refusal) hush();
    if (!refusal) setName((now) => (now === name ? "" : now));
    return !refusal;
  };
  // A name that was typed and never added must not be lost.
  const done = async () => (!name.trim() || (await add())) && closeSheet();
  return (
    <Sheet title={text().phoneless.title} footer={<News />}>
      <p class="quiet">{how}</p>
      <Form class="row" onSubmit={add}>
        <input
          ref={field}
          data-testid="player-name"
          aria-label={text().name}
          placeholder={text().name}
          dir="auto"
          value={name}
          autoComplete="off"
          onInput={(event) => setName(event.currentTarget.value)}
        />
        <button type="submit" class="button fixed" data-testid="add-player">
          {text().phoneless.add}
        </button>
      </Form>
      {withoutPhones().map((player) => (
        <div key={player.id} class="player-row">
          <Face player={player} />
          <div>
            <bdi class="name">{player.name}</bdi>
          </div>
          <RemoveButton player={player} />
        </div>
      ))}
      <Button class="primary" data-testid="players-done" onPress={done}>
        {text().phoneless.done}
      </Button>
    </Sheet>
  );
}
