import { useEffect } from "preact/hooks";
import { openSheet } from "../../ui/Sheet";

/** A key presses the control that names it in `data-key`. The first one brings the badges out. */
export function useKeys(): void {
  useEffect(() => {
    const press = (event: KeyboardEvent) => {
      if (event.repeat || event.ctrlKey || event.metaKey || event.altKey || openSheet.value) return;
      document.body.dataset.usesKeys = "";
      const selector = `[data-key="${CSS.escape(event.key.toUpperCase())}"]`;
      document.querySelector<HTMLElement>(selector)?.click();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, []);
}
