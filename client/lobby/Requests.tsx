/** What others have asked for, and this screen may answer. A name that waits shows only here. */

import { useLayoutEffect } from "preact/hooks";
import { device, inSentence, may, nameOf } from "../game";
import type { RequestView } from "../protocol";
import { tellParty } from "../tell";
import { text } from "../text";
import { Button } from "../ui/Button";
import { News } from "../ui/News";
import { closeSheet, Sheet } from "../ui/Sheet";

export function Requests() {
  const requests = device().to_approve;
  useLayoutEffect(() => {
    if (requests.length === 0) closeSheet();
  }, [requests.length]);
  // A screen that wants to be the table is never let in along with a crowd.
  const people = requests.filter(({ kind }) => kind !== "watch" && kind !== "table_screen");
  const approveAll = (made_up: boolean) =>
    tellParty("approve_all", { requests: people.map(({ id }) => id), made_up });
  return (
    <Sheet title={text().requestTitle} footer={<News quiet />}>
      {may("manage") && people.length > 1 && (
        <div class="button-grid" data-meaning={people.map(({ id }) => id).join()}>
          <Button class="primary" data-testid="approve-all" onPress={() => approveAll(false)}>
            {text().approveAll(people.length)}
          </Button>
          {people.some(({ is_new_name }) => is_new_name) && (
            <Button onPress={() => approveAll(true)}>{text().madeUpForAll}</Button>
          )}
        </div>
      )}
      {requests.map((request) => (
        <Request key={request.id} request={request} />
      ))}
    </Sheet>
  );
}

function Request({ request }: { request: RequestView }) {
  const { id, kind, player, name, is_new_name, was_named } = request;
  const answer = (approve: boolean, made_up = false) =>
    tellParty("answer_seat", { request: id, approve, made_up });
  const wish = kind === "join" && !is_new_name ? "known_name" : kind;
  return (
    <div class="stack request" data-testid="request">
      <p>
        {text().requests(inSentence(name), nameOf(player))[wish]}{" "}
        {was_named && text().wasNamed(inSentence(was_named))}
      </p>
      <div class="row actions">
        <Button onPress={() => answer(false)}>{text().decline}</Button>
        <Button class="primary" data-testid="approve" onPress={() => answer(true)}>
          {kind === "rename" || kind === "table_screen" ? text().yes : text().approve}
        </Button>
      </div>
      {is_new_name && (
        <Button class="small" onPress={() => answer(true, true)}>
          {text().madeUpName}
        </Button>
      )}
    </div>
  );
}
