import { computed, effect, untracked } from "@preact/signals";
import { Fragment } from "preact";
import { Hall } from "./crowd/Hall";
import { type GameScreens, may } from "./game";
import { fetched, GAMES } from "./games";
import { Podium } from "./history/Podium";
import { ToOwnTable } from "./host/ToOwnTable";
import { route } from "./link/device";
import { status, view } from "./link/socket";
import { Home } from "./lobby/Home";
import { Join } from "./lobby/Join";
import { Lobby } from "./lobby/Lobby";
import { NoLink } from "./lobby/NoLink";
import { Outside } from "./lobby/Outside";
import { SettingUp } from "./lobby/practice";
import { Sheets } from "./menu/Sheets";
import { RoomCheck } from "./roomcheck/RoomCheck";
import { text } from "./text";
import { forgetNews, say } from "./ui/News";
import { closeSheet } from "./ui/Sheet";
import { tableName } from "./ui/TableName";

const TIME_TO_FIND_IT_MS = 15_000;

const nothing = () => null;
const ON_THEIR_WAY: GameScreens<never> = {
  missing: () => text().connecting,
  Rules: nothing,
  Seating: nothing,
  Settings: nothing,
  Controls: nothing,
  Phone: NoLink,
  Table: NoLink,
};

const tableNumber = computed(() => view.value?.party.crowd?.table ?? null);

const match = computed(() => `${view.value?.party.game} ${view.value?.party.tempo === "lobby"}`);

// What was said of one game, also to a screen reader, is old news in the lobby and in the next.
effect(() => void (match.value && forgetNews()));

// In a crowd the server moves a screen from table to table. What was open belongs to the last one.
effect(() => {
  if (tableNumber.value === null) delete document.body.dataset.table;
  else document.body.dataset.table = `${tableNumber.value}`;
  closeSheet();
  forgetNews();
  // A lobby says where to sit. Someone who is sent to a match that has begun is told here.
  const table = tableNumber.value;
  if (table !== null && route.role === "phone" && view.peek()?.party.tempo !== "lobby" && text()) {
    untracked(() => say(`${text().crowd.sitAt} ${tableName(table)}`, "good", TIME_TO_FIND_IT_MS));
  }
});

export function App() {
  if (route.role === "home") return <Home />;
  if (route.role === "host") return <ToOwnTable />;
  const current = view.value;
  const cover = current && GAMES[current.party.game];
  if (!cover || !["online", "offline"].includes(status.value)) return <NoLink />;
  const screens = fetched.value[current.party.game] ?? ON_THEIR_WAY;
  const { code, crowd, practice_for, podium, room_check, tempo } = current.party;
  const game = current.game as never;
  if (!may("see_table")) return route.role === "phone" ? <Join /> : <Outside />;
  if (route.role === "phone") {
    const isOutside = current.device.player === null;
    if (practice_for && (isOutside || tempo === "lobby")) {
      return <SettingUp screens={screens} />;
    }
    if (isOutside) return <Join key={current.device.known_as} />;
  }

  const Screen = route.role === "table" ? screens.Table : screens.Phone;
  return (
    <Fragment key={code}>
      {podium ? (
        <Podium />
      ) : crowd && crowd.table === null ? (
        <Hall covers={GAMES} screens={screens} game={game} />
      ) : room_check ? (
        <RoomCheck check={room_check} />
      ) : tempo === "lobby" ? (
        <Lobby covers={GAMES} screens={screens} game={game} />
      ) : (
        <Screen game={game} />
      )}
      <Sheets covers={GAMES} screens={screens} game={game} />
    </Fragment>
  );
}
