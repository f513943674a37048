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
} from "../game";
import { route } from "../link/device";
import type { PlayerView } from "../protocol";
import { tellGame, tellParty } from "../tell";
import { text } from "../text";
import { Bar, Logo } from "../ui/Bar";
import { Button } from "../ui/Button";
import { Face } from "../ui/Face";
import { Icon } from "../ui/Icon";
import { forgetNews, News } from "../ui/News";
import { showSheet } from "../ui/Sheet";
import { GamePicker, mayChoose, SettingsSheet } from "./choices";
import { PowerAdvice } from "./fairness";
import { Causes, Invite, useNobodyCame, WifiCode } from "./Invite";
import { BeTheTable } from "./Outside";
import { canTryAlone, tryAlone, watchBots } from "./practice";
import { SplitOffer } from "./SplitOffer";
import { anyHavePlayed, GroupsPast, Standings } from "./Standings";
import { Unfinished } from "./Unfinished";
import { Whereabouts } from "./Whereabouts";

type Covers = { covers: Record<string, GameCover> };
type Props = Covers & { screens: GameScreens<never>; game: never };

export function Lobby({ covers, screens, game }: Props) {
  usePhase("lobby");
  useArrivalSound();
  useEffect(forgetNews, []); // The last game's news is old here.
  const onTable = route.role === "table";
  const nobodyCame = useNobodyCame();
  const leads = device().controls !== null;
  const missing = screens.missing(game);
  const { leader } = party();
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
            {canTryAlone() && <TryAlone />}
            {!may("be_table_screen") && <BeTheTable small />}
          </div>
        )}
        <div class="lobby-party">
          <Whereabouts />
          <PowerAdvice />
          <SplitOffer />
          <Unfinished covers={covers} />
          {!onTable && screens.Intro && <screens.Intro />}
          <GamePicker covers={covers} />
          {nobodyCame ? <Causes /> : <screens.Seating game={game} />}
          <div class="row wrap centre">
            {leads && <LeaderTools needsPlayers={missing !== null} />}
            {!onTable && offer}
          </div>
        </div>
        <Standings />
      </div>
      <div class="lobby-foot">
        <News>
          <p class="chosen" data-testid="chosen">
            {screens.chosen?.(game).join(" · ")}
          </p>
          {device().controls?.may_sleep && (
            <p class="chosen problem" data-testid="may-sleep">
              {text().maySleep}
            </p>
          )}
          {!leads && (missing ?? (leader ? text().startsIt(nameOf(leader)) : text().hostStarts))}
        </News>
        {leads && (
          <Button
            class={`big start ${device().controls?.split.length ? "" : "primary"}`}
            data-testid="start"
            disabled={missing !== null}
            onPress={() => tellGame("start")}
          >
            {missing ?? text().start}
          </Button>
        )}
      </div>
      <SettingsSheet screens={screens} game={game} />
    </main>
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

function TryAlone() {
  return (
    <div class="row wrap centre">
      <Button data-testid="try-alone" onPress={() => tryAlone()}>
        {text().tryNow}
      </Button>
      {device().controls && party().bot_level && (
        <Button class="plain" onPress={watchBots}>
          {text().watchBots}
        </Button>
      )}
    </div>
  );
}

function LeaderTools({ needsPlayers }: { needsPlayers: boolean }) {
  return (
    <>
      {party().bot_level && (
        <>
          <Button class="small" data-testid="add-bot" onPress={() => tellParty("add_bots", {})}>
            <Icon name="plus" />
            {text().addBot}
          </Button>
          <Button
            class="small"
            disabled={!needsPlayers}
            onPress={() => tellParty("add_bots", { fill: true })}
          >
            {text().fillBots}
          </Button>
        </>
      )}
      {mayChoose() && (
        <Button class="small" data-testid="settings" onPress={() => showSheet("settings")}>
          {text().settings}
        </Button>
      )}
    </>
  );
}
