import { effect, type Signal, signal } from "@preact/signals";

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

export function forget(name: string): void {
  try {
    localStorage.removeItem(`kems.${name}`);
  } catch {}
}
