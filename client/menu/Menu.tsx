import type { Signal } from "@preact/signals";
import { stayAwake } from "../device/awake";
import {
  hideCards,
  hideHand,
  leftHanded,
  lyingFlat,
  screenOn,
  soundOn,
} from "../device/preferences";
import { device, type GameScreens, may, party } from "../game";
import { HostTools } from "../host/HostTools";
import { pathAs, route } from "../link/device";
import { CheckRoom, PowerAdvice } from "../lobby/fairness";
import { BeTheTable } from "../lobby/Outside";
import { EditButton, RemoveButton, StandInButton } from "../lobby/Person";
import { BackHome } from "../lobby/practice";
import type { PlayerView } from "../protocol";
import { tellParty } from "../tell";
import { text } from "../text";
import { Button, ConfirmButton } from "../ui/Button";
import { Face, Health } from "../ui/Face";
import { LanguageSwitch, Toggle } from "../ui/fields";
import { News } from "../ui/News";
import { closeSheet, Sheet, showSheet } from "../ui/Sheet";

export function Menu({ screens, game }: { screens: GameScreens<never>; game: never }) {
  const { player, controls } = device();
  const leave = (me: number) => {
    closeSheet();
    tellParty("remove", { player: me });
  };
  return (
    <Sheet title={text().menu} footer={<News />}>
      {party().tempo !== "lobby" && <screens.Controls game={game} close={closeSheet} />}
      <h3>{text().thisScreen}</h3>
      <PowerAdvice />
      <LanguageSwitch />
      <Preference label={text().sound} of={soundOn} />
      <Preference label={text().screenOn} of={screenOn} apply={stayAwake} />
      {route.role === "phone" ? (
        <>
          <Preference label={text().leftHanded} of={leftHanded} />
          <Toggle label={text().hideHand} value={hideHand.value} onChange={hideCards} />
          <Button onPress={() => showSheet("invite")}>{text().invite}</Button>
          {may("use_key") && (
            <a class="button" href={pathAs("table")}>
              {text().beTheTable}
            </a>
          )}
        </>
      ) : (
        <>
          <Preference label={text().lyingFlat} of={lyingFlat} />
          <BeTheTable />
          {/* Those with no phone already play on this screen, and need it to stay the table. */}
          {!party().players.some(({ phoneless }) => phoneless) && (
            <a class="button" href={pathAs("join")}>
              {text().playOnThis}
            </a>
          )}
        </>
      )}
      {party().players.length > 0 && <h3>{text().players}</h3>}
      {party().players.map((each) => (
        <PlayerRow key={each.id} player={each} />
      ))}
      {!party().crowd && <CheckRoom />}
      {controls && may("use_key") && <HostTools controls={controls} />}
      {party().practice_for && <BackHome />}
      {player !== null && !party().practice_for && (
        <ConfirmButton class="danger" data-testid="leave" onPress={() => leave(player)}>
          {text().leave}
        </ConfirmButton>
      )}
    </Sheet>
  );
}

type PreferenceProps = { label: string; of: Signal<boolean>; apply?: () => void };

function Preference({ label, of, apply }: PreferenceProps) {
  const set = (on: boolean) => {
    of.value = on;
    apply?.();
  };
  return <Toggle label={label} value={of.value} onChange={set} />;
}

function PlayerRow({ player }: { player: PlayerView }) {
  const { controls } = device();
  const lagMs = controls?.lags_ms.find(([id]) => id === player.id)?.[1];
  const status = player.stand_in ? text().botPlays : text().health[player.health];
  return (
    <div class="player-row" data-testid="player">
      <Face player={player} />
      <div>
        <bdi class="name">{player.name}</bdi>
        <small>
          <Health player={player} />{" "}
          {player.bot ? text().bot : player.phoneless ? text().noPhone : status}
          {player.id === party().leader && ` · ${text().leads}`}
          {lagMs !== undefined && ` · ${lagMs} ms`}
        </small>
      </div>
      <EditButton player={player} />
      <RemoveButton player={player} />
      <StandInButton player={player} />
    </div>
  );
}
