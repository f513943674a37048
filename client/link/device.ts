/** What this page is, going by its address, and the tokens that tell the server who it is. */

import { isStored, keyFor } from "./keys";
import { remembered } from "./storage";

const [, page = "", typedCode = ""] = location.pathname.split("/");
const code = typedCode
  .toUpperCase()
  .replace(/%..|[^A-Z]/g, "")
  .slice(0, 16);
const query = new URLSearchParams(location.search);

const ROLES = { table: "table", join: "phone" } as const;

export const route = {
  role: page === "host" ? "host" : (code && ROLES[page as keyof typeof ROLES]) || "home",
  code,
  key: (code && (location.hash.slice(1, 65) || keyFor(code))) || null,
  /** At a practice table: the page of the real table that this one came from. */
  cameFrom: query.get("from")?.match(/^\/(join|table)\/[A-Z]+$/)?.[0] ?? null,
} as const;

/** The path of this table's page for another role. With `seat`, that page asks for the seat. */
export function pathAs(page: "join" | "table", seat?: number): string {
  return `/${page}/${route.code}${seat ? `?seat=${seat}` : ""}${route.key && !isStored(route.key) ? `#${route.key}` : ""}`;
}

/** The browser's token owns its seat. A table screen also gets a fresh token, which owns none. */
export function tokens(): { token: string; browser: string } {
  const kept = remembered("token", "");
  // Version 1 kept a token for each table, and the seats that it saved belong to those tokens.
  const browser = remembered(`token.${route.code}`, "").value || kept.value || newToken();
  kept.value ||= browser;
  return { token: route.role === "phone" ? browser : newToken(), browser };
}

function newToken(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
