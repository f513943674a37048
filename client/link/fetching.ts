const LOOK_AGAIN_MS = 1000;

/**
 * For a part of the client that is fetched when needed. If the link was down or the server has been
 * upgraded, the page reloads into its seat as soon as it can: a browser may never retry an import.
 */
export async function orReload<T>(fetching: Promise<T>): Promise<T> {
  try {
    return await fetching;
  } catch {
    const reloadIfUp = () => fetch("/", { method: "HEAD" }).then(() => location.reload());
    setInterval(() => reloadIfUp().catch(() => {}), LOOK_AGAIN_MS);
    return new Promise(() => {});
  }
}

/** The server may have been upgraded while the link was down. A script's name holds its hash. */
export async function reloadIfOutdated(): Promise<void> {
  const ownScript = document.querySelector("script")?.getAttribute("src") ?? "";
  const served = await fetch("/").catch(() => null);
  const page = served?.ok ? await served.text().catch(() => null) : null;
  if (page && !page.includes(ownScript)) location.reload();
}
