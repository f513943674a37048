import type { GameScreens } from "./game";
import { fetched, GAMES } from "./games";
import { route } from "./link/device";
import { status, view } from "./link/socket";
import { Home } from "./lobby/Home";
import { Join } from "./lobby/Join";
import { Lobby } from "./lobby/Lobby";
import { Menu } from "./lobby/Menu";
import { NoLink } from "./lobby/NoLink";
import { SeatRequests } from "./lobby/SeatRequests";
import { text } from "./text";
import { openSheet, Sheet } from "./ui/Sheet";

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
  const current = view.value;
  const cover = current && GAMES[current.party.game];
  if (!cover || !["online", "offline"].includes(status.value)) return <NoLink />;
  const screens = fetched.value[current.party.game] ?? ON_THEIR_WAY;
  if (route.role === "phone" && current.device.player === null) return <Join />;

  const game = current.game as never;
  const Screen = route.role === "table" ? screens.Table : screens.Phone;
  return (
    <>
      {current.party.tempo === "lobby" ? (
        <Lobby covers={GAMES} screens={screens} game={game} />
      ) : (
        <Screen game={game} />
      )}
      {openSheet.value === "menu" && <Menu screens={screens} game={game} />}
      {openSheet.value === "rules" && (
        <Sheet title={text().howToPlay(cover.title)}>
          <div class="rules">
            <screens.Rules />
          </div>
        </Sheet>
      )}
      {openSheet.value === "requests" && <SeatRequests />}
    </>
  );
}
