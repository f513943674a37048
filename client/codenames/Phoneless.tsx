import { may } from "../game";
import { AddByName } from "../lobby/AddByName";
import type { CodenamesView } from "../protocol";
import { isHostsTable } from "./roles";
import { text } from "./text";

/** Players with no phone play on this screen. */
export function Offer({ game: { seats } }: { game: CodenamesView }) {
  if (!isHostsTable() || !may("manage")) return null;
  const { how, suggestion } = text().phoneless;
  return <AddByName how={how} label={seats.length < 2 ? suggestion : undefined} />;
}
