/** The keys that this browser holds. They are kept out of the address bar and the Back button. */

import { remembered } from "./storage";

const HOST = "host";

/** Keys by table code. The host key, which opens every table, is also kept under `HOST`. */
const keys = remembered<Record<string, string>>("keys", {});

export const keyFor = (code: string): string | null => keys.value[code] ?? keys.value[HOST] ?? null;

export const heldKeys = () => Object.entries(keys.value).filter(([code]) => code !== HOST);

export function keepKeys(more: Record<string, string>): void {
  keys.value = { ...keys.value, ...more };
}

/** Call once the server has accepted the key. A host key replaces all that came before it. */
export function keepAccepted(code: string, key: string, hosts: boolean): void {
  const isNewHostKey = hosts && keys.value[HOST] !== key;
  keys.value = isNewHostKey ? { [HOST]: key, [code]: key } : { ...keys.value, [code]: key };
  if (isStored(key)) history.replaceState(null, "", location.pathname + location.search);
}

/** False where the browser refuses storage. The key must then stay in the address. */
export function isStored(key: string): boolean {
  try {
    return localStorage.getItem("kems.keys")?.includes(key) ?? false;
  } catch {
    return false;
  }
}

export function forgetKeys(path: string): void {
  keys.value = {};
  history.replaceState(null, "", path);
  location.reload();
}

/**
 * Reloads once the key has been forgotten. Otherwise another tab, or a page that the Back button
 * restores from memory, would go on using it.
 */
export function reloadOnceForgotten(key: string): void {
  const check = () => !isStored(key) && !location.hash && location.reload();
  addEventListener("storage", (event) => event.key === "kems.keys" && check());
  addEventListener("pageshow", (event) => event.persisted && check());
}
