import { type GameScreens, may } from "./game";
import { fetched, GAMES } from "./games";
import { Podium } from "./history/Podium";
import { TableList } from "./host/TableList";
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

export function App() {
  if (route.role === "home") return <Home />;
  if (route.role === "host") return <TableList covers={GAMES} />;
  const current = view.value;
  const cover = current && GAMES[current.party.game];
  if (!cover || !["online", "offline"].includes(status.value)) return <NoLink />;
  const screens = fetched.value[current.party.game] ?? ON_THEIR_WAY;
  const { practice_for, podium, room_check, tempo } = current.party;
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
    <>
      {podium ? (
        <Podium />
      ) : room_check ? (
        <RoomCheck check={room_check} />
      ) : tempo === "lobby" ? (
        <Lobby covers={GAMES} screens={screens} game={game} />
      ) : (
        <Screen game={game} />
      )}
      <Sheets cover={cover} screens={screens} game={game} />
    </>
  );
}
