import { may, nameOf, party, withoutPhones } from "../../game";
import { pathAs, route } from "../../link/device";
import { AddByName } from "../../lobby/AddByName";
import type { KemsView } from "../../protocol";
import { Offer as EyesUp } from "../play/EyesUp";
import { text } from "../text";

/** Beside the lobby's code, once somebody has come: eyes up, and a place for one with no phone. */
export function Offer({ game }: { game: KemsView }) {
  const [phoneless] = withoutPhones();
  if (party().players.length === 0 && !phoneless) return null;
  const isHostsScreen = route.role === "table" && may("manage");
  return (
    <>
      <EyesUp game={game} />
      {isHostsScreen && phoneless && (
        <a class="button small" data-testid="play-here" href={pathAs("join", phoneless.id)}>
          {text().playsHere(nameOf(phoneless.id))}
        </a>
      )}
      {isHostsScreen && <AddByName how={text().noPhoneHow} />}
    </>
  );
}
