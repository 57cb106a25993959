// Fills a skeleton with regions of HTML from the kernel, and sends back what the reader presses.

// `more` is what a panel with forms adds: see sandbox.js.
function render({ model, el }, more = {}) {
  const setup = model.get("setup");
  const saved = (more.place ?? place)(setup.name, setup.lasting);
  el.classList.add("tutor-panel");
  el.innerHTML = `${setup.skeleton}<div class="tutor-alert" role="alert" hidden></div>`;
  const alert = el.querySelector(".tutor-alert");
  const drawn = {};
  let opener = null;
  let started = false;

  function warn(text, failure = false) {
    alert.hidden = !text;
    alert.textContent = text;
    alert.classList.toggle("tutor-failure", failure);
    if (text) alert.scrollIntoView({ block: "nearest" });
  }

  function send(message, buffers) {
    warn("");
    started = true;
    saved.touch();
    model.send(message, undefined, buffers);
  }

  function draw() {
    window.dispatchEvent(new Event("tutor-answered"));
    if (more.busy?.(draw)) return;
    const regions = model.get("regions");
    const active = el.contains(document.activeElement) ? document.activeElement : null;
    const { key, step } = active?.dataset ?? {};
    for (const region of el.querySelectorAll("[data-region]")) {
      const name = region.dataset.region;
      if (drawn[name] === regions[name]) continue;
      drawn[name] = regions[name] ?? "";
      if (more.patch) more.patch(region, drawn[name]);
      else region.innerHTML = drawn[name];
      if (name === "outcome") centreColumn(region);
      if (name === "status" && (!more.patch || region.querySelector(".wrong, .right, .warning"))) requestAnimationFrame(() => reveal(region));
    }
    if (!active || active.isConnected) return;
    // Focus stays on the same control, or moves to the obvious next one.
    const same = [...el.querySelectorAll("[data-key], [data-step]")].find(
      (other) => !other.disabled && other.dataset.key === key && other.dataset.step === step && other.dataset.for === active.dataset.for,
    );
    const next = same ?? el.querySelector(".tutor-primary:enabled") ?? el.querySelector(".tutor-scroll");
    next?.focus({ preventScroll: true });
    if (next?.matches("input[data-setting]")) next.select();
  }

  // A chart that is wider than its box scrolls to the column in use.
  function centreColumn(region) {
    const chart = region.querySelector(".tutor-chart");
    const column = chart?.querySelector("th.hit")?.getBoundingClientRect();
    if (!column) return;
    const box = chart.getBoundingClientRect();
    if (column.right > box.right) chart.scrollLeft += (column.left + column.right - box.left - box.right) / 2;
  }

  // Shows the start of the feedback, without losing more of the prompt than need be.
  function reveal(status) {
    const scroll = status.closest(".tutor-scroll");
    if (!scroll) return;
    const wanted = status.offsetTop + Math.min(status.offsetHeight, 150) - scroll.clientHeight;
    scroll.scrollTop = status.querySelector(".wrong, .right, .warning") ? Math.max(0, wanted) : 0;
  }

  function askAboutRule(event) {
    const button = event.target.closest("[data-rule], [data-note]");
    openInLab(event);
    if (!button) return false;
    opener = button;
    card().follow = askAboutRule;
    if (button.dataset.rule) model.send({ rule: button.dataset.rule });
    else openCard(button, Object.assign(document.createElement("p"), { textContent: button.dataset.note }).outerHTML);
    return true;
  }

  const field = (key) => [...el.querySelectorAll("input, textarea")].find((input) => input.dataset.key === key);
  const enter = (input) => send({ key: input.dataset.key, text: input.value });

  el.addEventListener("click", (event) => {
    const button = event.target.closest("button");
    if (event.target.closest(".tutor-to-sandbox")) {
      if (!inLab()) event.preventDefault();
      model.send({ sandbox: true });
    }
    if (askAboutRule(event) || !button) return;
    if (button.dataset.step) {
      const input = field(button.dataset.for);
      input.stepUp(Number(button.dataset.step));
      enter(input);
    } else if (button.dataset.send) enter(field(button.dataset.send));
    else if (button.dataset.key) send({ key: button.dataset.key });
  });
  for (const drawer of el.querySelectorAll("[data-drawer]")) {
    drawer.addEventListener("toggle", () => model.send({ drawer: drawer.dataset.drawer, open: drawer.open }));
  }
  el.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && event.target.matches("input[type=text]:not([data-setting])")) enter(event.target);
  });
  el.addEventListener("input", (event) => event.target.matches("[data-live]") && enter(event.target));
  el.addEventListener("change", async ({ target }) => {
    if (target.matches("input[type=number], select, [data-setting]")) enter(target);
    const file = target.files?.[0];
    if (!file) return;
    if (file.size > setup.mostUpload) warn(`${file.name} is too large: the limit is ${setup.mostUpload / 1e6} MB.`);
    else send({ key: target.dataset.key, text: file.name }, [await file.arrayBuffer()]);
    target.value = "";
  });

  const unkept = () => warn("This browser is not keeping your progress: its storage is off, full or from a later version.");
  function hear(message) {
    if (message.card) openCard(opener, message.card);
    if (message.alert) warn(message.alert, message.failure);
    if (message.attempt && !recordAttempt(setup.store, message.attempt)) unkept();
    if (message.merge && !addProgress(setup.store, message.merge)) unkept();
    if (message.sandbox) openSandbox(el.querySelector(".tutor-to-sandbox").href, message.sandbox);
    if (message.forget) forgetLearner();
    if (message.download) {
      const link = Object.assign(document.createElement("a"), { download: message.download.name });
      link.href = URL.createObjectURL(new Blob([message.download.text], { type: "text/plain;charset=utf-8" }));
      link.click();
      setTimeout(() => URL.revokeObjectURL(link.href), 60000);
    }
  }

  function keepPlace() {
    if (!setup.name || !started) return;
    if (!saved.write(model.get("memento")) && setup.lasting) warn("This browser has no room for the automatic save. Download the game to keep it.");
  }

  const tellProgress = () => model.send({ progress: storedProgress() ?? "" });
  const onStorage = (event) => (event.key === PROGRESS || event.key === null) && tellProgress();
  model.on("change:changes", draw);
  const count = () => {
    window.dispatchEvent(new Event("tutor-answered"));
    el.dataset.answers = model.get("answers");
  };
  model.on("change:answers", count);
  let pause;
  model.on("change:answers change:changes", () => {
    clearTimeout(pause);
    if (setup.lasting) pause = setTimeout(() => attempt(() => model.send({ keep: true })), 250);
  });
  count();
  model.on("change:memento", keepPlace);
  model.on("msg:custom", hear);
  window.addEventListener("storage", onStorage);
  if (setup.followsProgress) window.addEventListener(CHANGED, tellProgress);
  draw();

  const memento = setup.name ? saved.read() : null;
  const components = storedComponents();
  if (memento !== null || storedProgress() || components) model.send({ progress: storedProgress() ?? "", memento, components });

  const stopMore = more.start?.(send);
  const stopClicker = listenForClicker(el, send);
  let stopProse = () => {};
  const sight = new IntersectionObserver((entries) => {
    if (!entries.some((entry) => entry.isIntersecting)) return;
    sight.disconnect();
    setTimeout(() => attempt(() => model.send({ seen: true })), 100);
  });
  const attached = new ResizeObserver(() => {
    if (!el.isConnected) return;
    attached.disconnect();
    stopProse = watchProse(el, setup.game, setup.rules, askAboutRule);
    const touch = () => ((started = true), saved.touch());
    for (const kind of ["pointerdown", "keydown"]) el.parentElement.addEventListener(kind, touch, true);
    if (memento !== null && saved.touchedLast()) setTimeout(() => el.parentElement.scrollIntoView({ block: "start" }), 400);
    sight.observe(el.firstElementChild);
  });
  attached.observe(el.firstElementChild);

  return () => {
    stopProse();
    stopClicker();
    stopMore?.();
    sight.disconnect();
    attached.disconnect();
    window.removeEventListener("storage", onStorage);
    window.removeEventListener(CHANGED, tellProgress);
  };
}

const HANDOVER = `${PREFIX}for the sandbox`;
const inLab = () => Boolean(document.querySelector("#jp-main-dock-panel"));

// JupyterLab opens the notebook itself, in this same tab, so the position waits in the tab's storage.
function openSandbox(address, fragment) {
  if (inLab()) {
    attempt(() => sessionStorage.setItem(HANDOVER, fragment));
    window.dispatchEvent(new CustomEvent(HANDOVER));
  } else if (!window.open(`${address}#${fragment}`)) location.assign(`${address}#${fragment}`);
}

// It hears of a change before any view does.
function initialize({ model }) {
  const update = () => void Object.assign(model.get("regions"), model.get("changes"));
  model.on("change:changes", update);
  update();
}

export default { initialize, render: (view) => render(view, typeof forms === "function" ? forms(view) : {}) };
