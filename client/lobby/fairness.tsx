/** What the shell says and offers about how fair this room is. */

import { device, party } from "../game";
import { route } from "../link/device";
import { savesPower } from "../link/frames";
import { onView } from "../link/socket";
import { tellParty } from "../tell";
import { text } from "../text";
import { Button } from "../ui/Button";
import { say } from "../ui/News";
import { closeSheet } from "../ui/Sheet";

const TIME_TO_READ_MS = 8000;
let hasAdvised = false;

// A phone may start to save power in the middle of a match, when its battery runs low.
onView(({ device, party: { tempo } }) => {
  if (hasAdvised || !savesPower.value || device.player === null || tempo === "live") return;
  hasAdvised = true;
  if (tempo !== "lobby") say(text().savesPower, "plain", TIME_TO_READ_MS);
});

export function PowerAdvice() {
  if (!savesPower.value || route.role !== "phone") return null;
  return (
    <p class="panel advice" data-testid="power-advice">
      {text().savesPower}
    </p>
  );
}

export function CheckRoom() {
  if (!device().controls || party().tempo !== "lobby" || party().room_check) return null;
  const begin = () => {
    closeSheet();
    tellParty("check_room", { on: true });
  };
  return (
    <Button data-testid="check-room" onPress={begin}>
      {text().checkRoom}
    </Button>
  );
}
