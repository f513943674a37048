/** Players whom the host adds by name. They play on this screen. */

import { useEffect, useRef, useState } from "preact/hooks";
import { may, withoutPhones } from "../game";
import { RemoveButton, sendable } from "../lobby/Person";
import type { CodenamesView } from "../protocol";
import { tellParty } from "../tell";
import { text as shell } from "../text";
import { Button } from "../ui/Button";
import { Face } from "../ui/Face";
import { Form } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { News } from "../ui/News";
import { closeSheet, openSheet, Sheet, showSheet } from "../ui/Sheet";
import { isHostsTable } from "./roles";
import { text } from "./text";

export function Offer({ game: { seats } }: { game: CodenamesView }) {
  if (!isHostsTable() || !may("manage")) return null;
  return (
    <>
      <Button class="small" data-testid="no-phone" onPress={() => showSheet("phoneless")}>
        <Icon name="plus" />
        {seats.length < 2 ? text().phoneless.suggestion : text().phoneless.title}
      </Button>
      {openSheet.value === "phoneless" && <AddByName />}
    </>
  );
}

function AddByName() {
  const [name, setName] = useState("");
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => field.current?.focus(), []);
  const add = async () => {
    const { refusal } = await tellParty("add_player", { name: sendable(name) });
    if (!refusal) setName((now) => (now === name ? "" : now));
    return !refusal;
  };
  // A name that was typed and never added must not be lost.
  const done = async () => (!name.trim() || (await add())) && closeSheet();
  return (
    <Sheet title={text().phoneless.title} footer={<News />}>
      <p class="quiet">{text().phoneless.how}</p>
      <Form class="row" onSubmit={add}>
        <input
          ref={field}
          data-testid="player-name"
          aria-label={shell().name}
          placeholder={shell().name}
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
