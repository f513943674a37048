const LOOK_AGAIN_MS = 1000;

/**
 * Awaits a dynamic import. If it fails, because the link is down or the server was upgraded, the
 * page reloads as soon as the server answers. A browser may never retry a failed import.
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

/** Reloads if the server was upgraded meanwhile, which changes the hash in the script's name. */
export async function reloadIfOutdated(): Promise<void> {
  const ownScript = document.querySelector("script")?.getAttribute("src") ?? "";
  const served = await fetch("/").catch(() => null);
  const page = served?.ok ? await served.text().catch(() => null) : null;
  if (page && !page.includes(ownScript)) location.reload();
}
