/** The host's buttons on the big screen. Those that are seldom needed are in a sheet. */

import { type GameCover, party, tournament } from "../game";
import { GamePicker } from "../lobby/choices";
import { SplitOffer, TournamentButton } from "../lobby/SplitOffer";
import { tellParty } from "../tell";
import { text } from "../text";
import { Button, ConfirmButton } from "../ui/Button";
import { News } from "../ui/News";
import { closeSheet, Sheet, showSheet } from "../ui/Sheet";
import { isPlaying } from "./Glances";

export function Orders() {
  const { crowd, tables } = party();
  const [held, words] = [tournament(), text().crowd];
  if (!crowd?.is_split && !held) {
    return (
      <div class="row wrap centre">
        <SplitOffer />
        <SettingsButton />
      </div>
    );
  }
  const anyPlay = tables.some(isPlaying);
  const isPaused =
    crowd?.paused || (anyPlay && !held && tables.filter(isPlaying).every((each) => each.paused));
  const hurry = { seating: words.dealNow, break: words.goOnNow }[held?.stage as string];
  const start = held ? hurry : !tables.every(isPlaying) && words.startAll;
  return (
    <div class="row wrap centre">
      <Button data-testid="all-tables" onPress={() => showSheet("orders")}>
        {words.more}
      </Button>
      {!held && <TournamentButton />}
      {anyPlay && held?.stage !== "seating" && (
        <ConfirmButton data-testid="finish" onPress={() => tellParty("end_all", {})}>
          {held ? words.endRound : words.endAll}
        </ConfirmButton>
      )}
      {isPaused ? (
        <Button
          class="primary"
          data-testid="play-on"
          onPress={() => tellParty("pause_all", { on: false })}
        >
          {text().playOn}
        </Button>
      ) : (
        (anyPlay || held) && (
          <Button data-testid="pause" onPress={() => tellParty("pause_all", {})}>
            {words.pauseAll}
          </Button>
        )
      )}
      {start && !isPaused && (
        <Button
          class={held ? "" : "primary"}
          data-testid="start"
          onPress={() => tellParty("start_all", {})}
        >
          {start}
        </Button>
      )}
    </div>
  );
}

function SettingsButton() {
  return (
    <Button data-testid="settings" onPress={() => showSheet("settings")}>
      {text().settings}
    </Button>
  );
}

export function MoreOrders({ covers }: { covers: Record<string, GameCover> }) {
  const [held, words] = [tournament(), text().crowd];
  const isIdle = !held && !party().tables.some(isPlaying);
  const act = (name: "split" | "gather" | "play_final") => async () => {
    if (!(await tellParty(name, {})).refusal) closeSheet();
  };
  return (
    <Sheet title={words.allTables} footer={<News />}>
      {isIdle && <GamePicker covers={covers} />}
      <SettingsButton />
      {!held && <ConfirmButton onPress={act("split")}>{words.mix}</ConfirmButton>}
      {held && held.round < held.rounds && (
        <ConfirmButton onPress={act("play_final")}>{words.finalNext}</ConfirmButton>
      )}
      <ConfirmButton class="danger" data-testid="gather" onPress={act("gather")}>
        {held ? words.stopTournament : words.gather}
      </ConfirmButton>
    </Sheet>
  );
}
