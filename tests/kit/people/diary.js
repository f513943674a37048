// Runs before the page, and only watches. Times are on the clock that all pages share.
(() => {
  const shared = (ms) => performance.timeOrigin + ms;
  const now = () => shared(performance.now());
  const all = (selector) => [...document.querySelectorAll(selector)];
  const CONTROLS = "button, a, input, select, summary";
  const diary = { touches: [], asks: [], replies: [], views: [], frames: [] };
  const newViews = [];
  window.diary = diary;

  const nameOf = (control) => {
    const { testid, card, seat, slot } = control.dataset;
    if (slot) return `place ${slot}`;
    if (testid) return [testid, card ?? seat].filter(Boolean).join(" ");
    return control.ariaLabel ?? control.textContent.trim();
  };
  const isOn = (control) =>
    control.matches("[aria-pressed=true], [aria-expanded=true], [data-asking], :checked");
  const sheet = () => document.querySelector("dialog[open]")?.ariaLabel ?? null;
  const phase = () => document.body?.dataset.phase ?? "";

  // A person aims only at what is uncovered, and not on a sheet that is still sliding in.
  window.look = () => {
    const sliding = document
      .getAnimations()
      .filter(({ playState }) => playState === "running")
      .map(({ effect }) => effect.target);
    const controls = all(CONTROLS).flatMap((control) => {
      const { x, y, width, height } = control.getBoundingClientRect();
      const onTop = control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      const moves = sliding.some((box) => box !== control && box.contains(control));
      if (!onTop || moves || control.disabled) return [];
      const card = control.dataset.card ?? null;
      return { name: nameOf(control), card, on: isOn(control), x, y, width, height };
    });
    return {
      at_ms: now(),
      phase: phase(),
      sheet: sheet(),
      controls,
      marked: all("[data-testid=hand-card]").find(isOn)?.dataset.card ?? null,
      pending: all("[data-pending], [data-leaving]").length > 0,
      new_views: newViews.splice(0),
      stock: document.querySelector(".stock")?.textContent ?? "",
    };
  };

  let touched = null;
  const noteLanding = ({ target, timeStamp }) => {
    touched = target.closest(CONTROLS);
    diary.touches.push({
      at_ms: shared(timeStamp),
      heard_ms: now(),
      control: touched && nameOf(touched),
    });
  };
  const noteLifting = () => {
    Object.assign(diary.touches.at(-1) ?? {}, {
      control_left: touched !== null && !touched.isConnected,
      phase: phase(),
      sheet: sheet(),
    });
  };
  addEventListener("pointerdown", noteLanding, true);
  addEventListener("pointerup", noteLifting, true);

  let lastFrame = "";
  new MutationObserver(() => {
    const lines = all("[data-testid=news]:not([data-tone=hint])");
    const frame = {
      sheet: sheet(),
      switches: Object.fromEntries(all(CONTROLS).map((each) => [nameOf(each), isOn(each)])),
      news: lines.map((line) => [line.dataset.tone, line.firstElementChild.textContent]),
    };
    const written = JSON.stringify(frame);
    if (written !== lastFrame) diary.frames.push({ ...frame, at_ms: now(), touch: lastTouch() });
    lastFrame = written;
  }).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });

  const lastTouch = () => diary.touches.length - 1;
  const cards = {};
  const noteAsk = ({ id, name, args, at_ms }) => {
    // An ask that was kept back still bears the stamp of its own touch.
    const stamped = diary.touches.findLastIndex((each) => Math.abs(each.at_ms - shared(at_ms)) < 1);
    const touch = stamped < 0 ? lastTouch() : stamped;
    diary.asks.push({ id, name, args, touch, card: cards[args.placement] ?? null });
  };
  const noteView = ({ game, events, now_ms }) => {
    const { stage, match, own } = game;
    newViews.push({ game, events, offset_ms: now_ms - now() });
    for (const slot of match?.play?.slots ?? []) if (slot) cards[slot.id] = slot.card;
    diary.views.push({
      at_ms: now(),
      stage,
      paused: Boolean(match?.pause),
      stock: String(match?.play?.stock ?? ""),
      gripped: match?.play?.grip_ms != null,
      hand: own?.hand ?? [],
      passed: Boolean(own?.passed),
      ready: Boolean(stage === "signs" ? own?.agreed : match?.seats[own?.seat]?.ready),
    });
  };
  const noteReply = ({ id, refusal }) => {
    diary.replies.push({ id, refusal, at_ms: now(), view: diary.views.length - 1 });
  };

  // Every message passes through JSON, whether it goes by WebSocket or by polling.
  const { stringify, parse } = JSON;
  JSON.stringify = (message, ...rest) => {
    if (message?.[0] === "ask") noteAsk(message[1]);
    return stringify(message, ...rest);
  };
  JSON.parse = (...text) => {
    const message = parse(...text);
    if (message?.[0] === "view") noteView(message[1]);
    if (message?.[0] === "reply") noteReply(message[1]);
    return message;
  };
})();
