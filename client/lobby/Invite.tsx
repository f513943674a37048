import { useEffect, useState } from "preact/hooks";
import { wifi } from "../device/preferences";
import { device, party } from "../game";
import { postAsHost } from "../tell";
import { text } from "../text";

const NOBODY_CAME_MS = 40_000;

/** The join code. The address is in its URL so that a change of network fetches it anew. */
export function JoinCode() {
  const { code, origin } = party();
  if (!origin) return null;
  const src = `/qr/${code}.svg?at=${encodeURIComponent(origin)}`;
  return <img class="qr" data-testid="qr" src={src} alt={text().qrLabel} />;
}

/** For latecomers, in a corner of the table during play. */
export function CornerCode() {
  return (
    <div class="corner-code wide-only">
      <JoinCode />
      <b>{party().code}</b>
    </div>
  );
}

/** Any text as a code, which only a host may have drawn. */
export function HostCode({ holds, label }: { holds: string; label: string }) {
  const [src, setSrc] = useState<string>();
  useEffect(() => {
    const url = postAsHost("qr", holds).then(async (answer) =>
      answer instanceof Response ? URL.createObjectURL(await answer.blob()) : undefined,
    );
    url.then(setSrc);
    return () => void url.then((old) => old && URL.revokeObjectURL(old));
  }, [holds]);
  return src ? <img class="qr" src={src} alt={label} /> : null;
}

export function Invite() {
  const { code, origin } = party();
  if (!origin) return <p class="lead problem">{text().noNetwork}</p>;
  return (
    <div class="invite">
      <h2>{text().scan}</h2>
      <JoinCode />
      <p>
        {text().orType} <b class="address">{origin.replace("http://", "")}</b>
        <br />
        {text().andCode} <b class="code">{code}</b>
      </p>
    </div>
  );
}

export function WifiCode() {
  if (!wifi.value || !device().controls?.hosts) return null;
  const { name, password } = wifi.value;
  const quote = (value: string) => value.replace(/[\\;,:"]/g, "\\$&");
  const security = password ? `T:WPA;P:${quote(password)}` : "T:nopass";
  return (
    <div class="wifi">
      <HostCode holds={`WIFI:S:${quote(name)};${security};;`} label={text().wifiCode} />
      <p>
        {text().wifiFirst}
        <br />
        <b>{name}</b>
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
  return waited && party().players.length === 0;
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
