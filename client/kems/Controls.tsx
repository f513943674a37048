import { device, isSideTable, may, nameOf } from "../game";
import type { KemsView, MatchView } from "../protocol";
import { text as shell } from "../text";
import { Button, ConfirmButton } from "../ui/Button";
import { closeSheet, showSheet } from "../ui/Sheet";
import { isKemps, signed } from "./pieces/scoring";
import { TurnZones } from "./play/EyesUp";
import { tell } from "./tell";
import { text } from "./text";

/** For whoever leads, while the last wrong call can still be taken back. */
export function TakeBackSlip({ match, small }: { match: MatchView; small?: boolean }) {
  const wrongCall = match.last_wrong_call;
  if (!wrongCall || wrongCall.taken_back || !device().controls) return null;
  const takeBack = () => {
    closeSheet();
    tell("take_back", { penalty: wrongCall.id });
  };
  return (
    <Button
      class={small ? "small take-back-slip" : ""}
      data-testid="take-back-slip"
      data-meaning={wrongCall.id}
      onPress={takeBack}
    >
      {text().takeBackSlip(
        nameOf(wrongCall.caller),
        isKemps(match) ? null : signed(wrongCall.verdict.points),
      )}
    </Button>
  );
}

/** The menu's part during a match. Most of it is for whoever leads. */
export function Controls({ game, close }: { game: KemsView; close: () => void }) {
  const { controls } = device();
  const { stage, match, own } = game;
  const liesFlat = game.settings.eyes_up && game.table_screen === "flat";
  const turn = liesFlat && match && own && <TurnZones match={match} own={own} />;
  if (!controls) return turn;
  const act = (name: "pause" | "force_sweep" | "finish" | "deal_now") => () => {
    close();
    tell(name, {});
  };
  const running = !match?.pause;
  return (
    <>
      {turn}
      {match && <TakeBackSlip match={match} />}
      <div class="button-grid">
        {running && (stage === "play" || stage === "round_over") && (
          <Button class="primary" data-testid="pause" onPress={act("pause")}>
            {shell().pause}
          </Button>
        )}
        {running && stage === "play" && may("use_key") && (
          <Button onPress={act("force_sweep")}>{text().forceSweep}</Button>
        )}
        {running && (stage === "signs" || stage === "round_over") && (
          <Button onPress={act("deal_now")}>{text().dealNow}</Button>
        )}
        {!isSideTable() && (
          <Button onPress={() => showSheet("settings")}>{shell().settings}</Button>
        )}
        {stage !== "match_over" && (!isSideTable() || may("use_key")) && (
          <ConfirmButton class="danger" data-testid="finish" onPress={act("finish")}>
            {text().endMatch}
          </ConfirmButton>
        )}
      </div>
    </>
  );
}
