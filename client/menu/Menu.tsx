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
import { PowerAdvice } from "../lobby/fairness";
import { BeTheTable } from "../lobby/Outside";
import { EditButton, RemoveButton, StandInButton } from "../lobby/Person";
import { BackHome } from "../lobby/practice";
import type { PlayerView } from "../protocol";
import { tellParty } from "../tell";
import { text } from "../text";
import { Button, ConfirmButton } from "../ui/Button";
import { Face } from "../ui/Face";
import { Fold } from "../ui/Fold";
import { LanguageSwitch, Toggle } from "../ui/fields";
import { News } from "../ui/News";
import { closeSheet, Sheet, showSheet } from "../ui/Sheet";

export function Menu({ screens, game }: { screens: GameScreens<never>; game: never }) {
  const { player, controls } = device();
  const { players, practice_for, tempo } = party();
  const leave = (me: number) => {
    closeSheet();
    tellParty("remove", { player: me });
  };
  return (
    <Sheet title={text().menu} footer={<News />}>
      {tempo !== "lobby" && <screens.Controls game={game} close={closeSheet} />}
      <PowerAdvice />
      {controls && may("use_key") && <HostTools controls={controls} />}
      <Fold title={text().thisScreen}>
        <ThisScreen />
      </Fold>
      {players.length > 0 && (
        <Fold title={`${text().players} (${players.length})`}>
          {players.map((each) => (
            <PlayerRow key={each.id} player={each} />
          ))}
        </Fold>
      )}
      <div class="row actions">
        {route.role === "phone" && (
          <Button onPress={() => showSheet("invite")}>{text().invite}</Button>
        )}
        {practice_for && <BackHome />}
        {player !== null && !practice_for && (
          <ConfirmButton class="danger" data-testid="leave" onPress={() => leave(player)}>
            {text().leave}
          </ConfirmButton>
        )}
      </div>
    </Sheet>
  );
}

function ThisScreen() {
  return (
    <>
      <LanguageSwitch />
      <Preference label={text().sound} of={soundOn} />
      <Preference label={text().screenOn} of={screenOn} apply={stayAwake} />
      {route.role === "phone" ? (
        <>
          <Preference label={text().leftHanded} of={leftHanded} />
          <Toggle label={text().hideHand} value={hideHand.value} onChange={hideCards} />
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
    </>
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

/** A link is mentioned only to the host, and only when something is wrong with it. */
function notesOn({ id, bot, phoneless, stand_in, health }: PlayerView): string {
  const { controls } = device();
  const lagMs = controls?.lags_ms.find(([player]) => player === id)?.[1];
  const isSlow = controls?.hosts && (health === "slow" || health === "bad");
  const notes = [
    bot && text().bot,
    phoneless && text().noPhone,
    stand_in && text().botPlays,
    health === "away" && text().health.away,
    isSlow && `${text().health[health]} · ${lagMs} ms`,
    id === party().leader && text().leads,
  ];
  return notes.filter(Boolean).join(" · ");
}

function PlayerRow({ player }: { player: PlayerView }) {
  return (
    <div class="player-row" data-testid="player">
      <Face player={player} />
      <div>
        <bdi class="name">{player.name}</bdi>
        <small>{notesOn(player)}</small>
      </div>
      <EditButton player={player} />
      <RemoveButton player={player} />
      <StandInButton player={player} />
    </div>
  );
}
