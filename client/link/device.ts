/** What this page is, going by its address, and what this browser remembers. */

import { effect, type Signal, signal } from "@preact/signals";

const [, page = "", typedCode = ""] = location.pathname.split("/");
const code = typedCode.toUpperCase().slice(0, 16);
const query = new URLSearchParams(location.search);

/** By table code. A key is kept once the server has accepted it. */
export const hostKeys = remembered<Record<string, string>>("keys", {});

const ROLES = { table: "table", join: "phone" } as const;

export const route = {
  role: page === "host" ? "host" : (code && ROLES[page as keyof typeof ROLES]) || "home",
  code,
  key: location.hash.slice(1, 65) || hostKeys.value[code] || null,
  /** At a practice table: the page of the real table that this one came from. */
  cameFrom: query.get("from")?.match(/^\/(join|table)\/[A-Z]+$/)?.[0] ?? null,
} as const;

export function keepKeys(keys: Record<string, string>): void {
  hostKeys.value = { ...hostKeys.value, ...keys };
}

/** The same table in another role, with the host's key if this page has it. */
export function pathAs(page: "join" | "table", query = ""): string {
  return `/${page}/${route.code}${query}${route.key ? `#${route.key}` : ""}`;
}

/** A value kept in this browser. Where storage is refused, it lasts as long as the page. */
export function remembered<T>(name: string, initial: T): Signal<T> {
  const value = signal(initial);
  const key = `kems.${name}`;
  try {
    const stored = localStorage.getItem(key);
    if (stored !== null) value.value = JSON.parse(stored);
  } catch {}
  let written = value.peek();
  effect(() => {
    if (value.value === written) return;
    written = value.value;
    try {
      localStorage.setItem(key, JSON.stringify(written));
    } catch {}
  });
  return value;
}

/** A phone keeps its token, which is what owns its seat. A table screen owns nothing. */
export function deviceToken(): string {
  const kept = route.role === "phone" ? remembered(`token.${route.code}`, "") : signal("");
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  kept.value ||= Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  return kept.value;
}
