import { useEffect, useRef, useState } from "preact/hooks";

/** A value that is shown for a while and then goes back to null. */
export function useBrief<T>(): [T | null, (value: T | null, forMs?: number) => void] {
  const [value, setValue] = useState<T | null>(null);
  const timer = useRef(0);
  useEffect(() => () => clearTimeout(timer.current), []);
  const show = (next: T | null, forMs?: number) => {
    clearTimeout(timer.current);
    setValue(next);
    if (forMs) timer.current = window.setTimeout(() => setValue(null), forMs);
  };
  return [value, show];
}
