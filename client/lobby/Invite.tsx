import { useEffect, useRef, useState } from "preact/hooks";
import { device, party } from "../game";
import { askAsHost, type Hosted } from "../tell";
import { text } from "../text";
import { Icon } from "../ui/Icon";

const NOBODY_CAME_MS = 40_000;

/** At a practice table, friends are invited to the real one. A crowd has one code for all. */
const joinCode = () => party().practice_for ?? party().crowd?.code ?? party().code;

/** The address is in its URL so that a change of network fetches it anew. */
function JoinCode() {
  const { origin, locked } = party();
  if (!origin) return null;
  const src = `/qr/${joinCode()}.svg?at=${encodeURIComponent(origin)}&screen=${device().screen}`;
  return (
    <span class="join-code" data-locked={locked || undefined}>
      <img class="qr" data-testid="qr" src={src} alt={text().qrLabel} />
      {locked && <Icon name="lock" />}
    </span>
  );
}

/** For latecomers, in a corner of every page of the table. */
export function CornerCode() {
  return (
    <div class="corner-code wide-only">
      <JoinCode />
      <b>{joinCode()}</b>
    </div>
  );
}

/** The same, in words, where a screen has no room for the code. */
export function JoinLine() {
  const { origin } = party();
  if (!origin) return null;
  const address = `${origin.replace("http://", "")}/${joinCode()}`;
  return <small class="quiet centre join-line">{text().joinAt(address)}</small>;
}

type HostCodeProps = { holds: string; label: string; table?: Hosted };

/** Any text as a code, which only a host may have drawn. */
export function HostCode({ holds, label, table }: HostCodeProps) {
  const [src, setSrc] = useState<string>();
  useEffect(() => {
    const url = askAsHost("qr", holds, table).then(async (answer) =>
      answer instanceof Response ? URL.createObjectURL(await answer.blob()) : undefined,
    );
    url.then(setSrc);
    return () => void url.then((old) => old && URL.revokeObjectURL(old));
  }, [holds]);
  return src ? <img class="qr" src={src} alt={label} /> : <span class="qr" />;
}

export function Invite() {
  const { origin, locked } = party();
  if (!origin) return <p class="lead problem">{text().noNetwork}</p>;
  return (
    <div class="invite">
      <h2>{locked ? text().scanToAsk : text().scan}</h2>
      <JoinCode />
      <p>
        {text().orType} <b class="address">{origin.replace("http://", "")}</b>
        <br />
        {text().andCode} <b class="code">{joinCode()}</b>
      </p>
    </div>
  );
}

export function WifiCode() {
  const { code, wifi } = party();
  if (!wifi) return null;
  const src = `/qr/${code}/wifi.svg?of=${wifi.version}&screen=${device().screen}`;
  return (
    <div class="wifi">
      <img class="qr" src={src} alt={text().wifiCode} />
      <p>
        {text().wifiFirst}
        <br />
        <b class="clamp">{wifi.name}</b>
      </p>
    </div>
  );
}

/** Whether the code has been up for a while with nobody coming. */
export function useNobodyCame(): boolean {
  const [waited, setWaited] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setWaited(true), NOBODY_CAME_MS);
    return () => clearTimeout(timer);
  }, []);
  const anyCame = useRef(false);
  anyCame.current ||= party().players.length + device().to_approve.length > 0;
  return waited && !anyCame.current;
}

export function Causes() {
  return (
    <div class="panel causes" role="status">
      <h2>{text().cannotJoin}</h2>
      <ul>
        {text().causes.map((cause) => (
          <li>{cause}</li>
        ))}
      </ul>
    </div>
  );
}
