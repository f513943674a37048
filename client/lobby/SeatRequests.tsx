import { useLayoutEffect } from "preact/hooks";
import { device, nameOf } from "../game";
import { tellParty } from "../tell";
import { text } from "../text";
import { Button } from "../ui/Button";
import { closeSheet, Sheet } from "../ui/Sheet";

export function SeatRequests() {
  const requests = device().to_approve;
  useLayoutEffect(() => {
    if (requests.length === 0) closeSheet();
  }, [requests.length]);
  return (
    <Sheet title={text().requestTitle}>
      {requests.map(({ id, player }) => {
        const answer = (approve: boolean) => tellParty("answer_seat", { request: id, approve });
        return (
          <div key={id} class="stack">
            <p>{text().requestBody(nameOf(player))}</p>
            <div class="row actions">
              <Button onPress={() => answer(false)}>{text().decline}</Button>
              <Button class="primary" onPress={() => answer(true)}>
                {text().approve}
              </Button>
            </div>
          </div>
        );
      })}
    </Sheet>
  );
}
