// Runs before the page, and only watches. Times are on the clock that all pages share.
(() => {
  const now = () => performance.timeOrigin + performance.now();
  const seen = { touch: null, shown: {} };
  window.stopwatch = seen;

  const watchLift = (event) => {
    const card = event.target.closest('[data-testid="table-card"]');
    if (!card) return;
    const touch = { at_ms: performance.timeOrigin + event.timeStamp, frames: 0, lift_ms: null };
    seen.touch = touch;
    const frame = () => {
      touch.frames += 1;
      // A timer set during a frame runs once that frame has been laid out and painted.
      const note = () => (touch.lift_ms = now() - touch.at_ms);
      if (card.hasAttribute("data-pending") || touch.frames > 30) setTimeout(note);
      else requestAnimationFrame(frame);
    };
    requestAnimationFrame(frame);
  };
  addEventListener("pointerdown", watchLift, true);

  new MutationObserver((changes) => {
    for (const { target } of changes) {
      const { testid, slot, card } = target.dataset;
      if (testid !== "table-card") continue;
      requestAnimationFrame(() => (seen.shown[slot] = { card, at_ms: now() }));
    }
  }).observe(document, { subtree: true, attributeFilter: ["data-card"] });
})();
