import { useEffect, useRef } from "preact/hooks";
import { play } from "../device/sound";
import {
  device,
  type GameCover,
  type GameScreens,
  isSideTable,
  may,
  nameOf,
  party,
  playerOf,
  usePhase,
  withoutPhones,
} from "../game";
import { route } from "../link/device";
import type { PlayerView } from "../protocol";
import { tellGame, tellParty } from "../tell";
import { text } from "../text";
import { Bar, Logo } from "../ui/Bar";
import { Button } from "../ui/Button";
import { Face } from "../ui/Face";
import { Icon } from "../ui/Icon";
import { News } from "../ui/News";
import { showSheet } from "../ui/Sheet";
import { GamePicker, mayChoose } from "./choices";
import { PowerAdvice } from "./fairness";
import { Causes, CornerCode, Invite, useNobodyCame, WifiCode } from "./Invite";
import { BeTheTable } from "./Outside";
import { canTryAlone, tryAlone } from "./practice";
import { SplitOffer } from "./SplitOffer";
import { anyHavePlayed, GroupsPast, Standings } from "./Standings";
import { Unfinished } from "./Unfinished";
import { Whereabouts } from "./Whereabouts";

type Covers = { covers: Record<string, GameCover> };
type Props = Covers & { screens: GameScreens<never>; game: never };

export function Lobby({ covers, screens, game }: Props) {
  usePhase("lobby");
  useArrivalSound();
  const onTable = route.role === "table";
  const nobodyCame = useNobodyCame();
  const leads = device().controls !== null;
  const missing = screens.missing(game);
  const { leader, players } = party();
  const isEmpty = players.length + withoutPhones().length === 0;
  const me = playerOf(device().player);
  const offer = screens.Offer && !isSideTable() && <screens.Offer game={game} />;
  return (
    <main
      class={`screen lobby ${onTable ? "on-table" : ""}`}
      data-standings={anyHavePlayed() || undefined}
    >
      <Bar>
        <Logo />
        <GroupsPast />
        {me && <Me player={me} />}
      </Bar>
      <div class="lobby-body">
        {onTable && (
          <div class="lobby-invite">
            <WifiCode />
            <Invite />
            {offer && <div class="row wrap centre">{offer}</div>}
            {!may("be_table_screen") && <BeTheTable small />}
          </div>
        )}
        <div class="lobby-party">
          <Whereabouts />
          <PowerAdvice />
          <Unfinished covers={covers} />
          {!onTable && screens.Intro && <screens.Intro />}
          <GamePicker covers={covers} />
          {nobodyCame ? <Causes /> : <screens.Seating game={game} />}
          {!isEmpty && (
            <div class="row wrap centre">
              {leads && <AddBots needsPlayers={missing !== null} />}
              {!onTable && offer}
            </div>
          )}
        </div>
        <Standings />
      </div>
      {!onTable && may("use_key") && <CornerCode />}
      <div class="lobby-foot">
        <News>
          <p class="chosen" data-testid="chosen">
            {!isEmpty && screens.chosen?.(game).join(" · ")}
          </p>
          {device().controls?.may_sleep && (
            <p class="chosen problem" data-testid="may-sleep">
              {text().maySleep}
            </p>
          )}
          {!leads && (missing ?? (leader ? text().startsIt(nameOf(leader)) : text().hostStarts))}
        </News>
        {!onTable && <SplitOffer />}
        <div class="row next-step">
          {mayChoose() && <SettingsButton />}
          {canTryAlone() && (
            <Button class="primary big" data-testid="try-alone" onPress={() => tryAlone()}>
              {text().tryNow}
            </Button>
          )}
          {leads && !isEmpty && <Start missing={missing} />}
          {onTable && <SplitOffer />}
        </div>
      </div>
    </main>
  );
}

function Start({ missing }: { missing: string | null }) {
  const isSplitOffered = !!device().controls?.split.length;
  return (
    <Button
      class={`start ${isSplitOffered ? "" : "primary big"}`}
      data-testid="start"
      disabled={missing !== null}
      onPress={() => tellGame("start")}
    >
      {missing ?? text().start}
    </Button>
  );
}

function SettingsButton() {
  return (
    <Button
      class="fixed settings"
      data-testid="settings"
      aria-label={text().settings}
      onPress={() => showSheet("settings")}
    >
      <Icon name="sliders" />
    </Button>
  );
}

function Me({ player }: { player: PlayerView }) {
  return (
    <Button
      class="plain me"
      data-testid="me"
      aria-label={text().nameAndFace}
      onPress={() => showSheet("person", player.id)}
    >
      <Face player={player} />
      <Icon name="pen" />
    </Button>
  );
}

function useArrivalSound(): void {
  const count = party().players.length;
  const before = useRef(count);
  useEffect(() => {
    if (count > before.current) play("pop");
    before.current = count;
  }, [count]);
}

function AddBots({ needsPlayers }: { needsPlayers: boolean }) {
  if (!party().bot_level || device().controls?.split.length) return null;
  return (
    <>
      <Button class="small" data-testid="add-bot" onPress={() => tellParty("add_bots", {})}>
        <Icon name="plus" />
        {text().addBot}
      </Button>
      {needsPlayers && (
        <Button class="small" onPress={() => tellParty("add_bots", { fill: true })}>
          {text().fillBots}
        </Button>
      )}
    </>
  );
}
