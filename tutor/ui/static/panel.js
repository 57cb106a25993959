// Fills a skeleton with regions of HTML from the kernel, and sends back what the reader does, as in ui/messages.py.

const DOUBLE_TAP = { ms: 300, pixels: 24 };
const HANDOVER = `${PREFIX}for the sandbox`;
const inLab = () => Boolean(document.querySelector("#jp-main-dock-panel"));

class View {
  constructor(model, el, keeper) {
    Object.assign(this, { model, el, keeper, setup: model.get("setup"), drawn: {}, typing: new Typing(keeper), stops: [] });
    el.classList.add("tutor-panel");
    el.innerHTML = `${this.setup.skeleton}<div class="tutor-alert" role="alert" hidden></div>`;
    this.alert = el.querySelector(".tutor-alert");
    this.listenToPointer();
    this.listenToControls();
    this.more = typeof extension === "function" ? extension(this) : {};
    if (typeof listenForClicker === "function") listenForClicker(this);
    this.keeper.views.add(this);
    this.draw();
    this.watchForPlacing();
  }

  listen(target, name, listener, capture = false) {
    target.addEventListener(name, listener, capture);
    this.stops.push(() => target.removeEventListener(name, listener, capture));
  }

  close() {
    this.keeper.views.delete(this);
    if (this.keeper.active === this) this.keeper.active = null;
    for (const stop of this.stops) stop();
  }

  /** The map is the panel's sibling. */
  holds(node) {
    return node instanceof Node && Boolean(this.el.parentElement?.contains(node));
  }

  warn(text, failure = false) {
    this.alert.hidden = !text;
    this.alert.textContent = text;
    this.alert.className = failure ? "tutor-alert tutor-failure" : "tutor-alert";
    if (text) this.alert.scrollIntoView({ block: "nearest" });
  }

  notify(text) {
    Object.assign(this.alert, { hidden: false, textContent: text, className: "tutor-alert tutor-notice" });
  }

  ask(message) {
    this.keeper.active = this;
    this.keeper.send(message);
  }

  input(message, buffers) {
    this.warn("");
    this.keeper.active = this;
    this.keeper.input(message, buffers);
  }

  hear(message) {
    if (message.type === "Card") openCard(this.opener, message.html);
    else if (message.type === "Figures") this.figures?.hear(message);
    else if (message.type === "OpenTrial") openTrial(this, message);
    else if (message.type === "Alert") this.warn(message.text, message.failure);
    else if (message.type === "OpenSandbox") openSandbox(this.el.querySelector(".tutor-to-sandbox").href, message.fragment);
    else this.more.hear?.(message);
  }

  async storeChanged() {
    this.more.storeChanged?.();
    this.figures?.refresh();
    const urge = this.el.querySelector(".tutor-exits .tutor-urge");
    if (urge) urge.hidden = !(this.keeper.known.id && (await this.keeper.store.atRisk().catch(() => false)));
  }

  draw() {
    window.dispatchEvent(new Event("tutor-answered"));
    if (this.pressing) return; // Nothing may move between a button's press and its release.
    const [regions, screen] = [this.model.get("regions"), this.model.get("screen")];
    const active = this.el.contains(document.activeElement) ? document.activeElement : null;
    this.redrawing = true;
    for (const region of this.el.querySelectorAll("[data-region]")) {
      const name = region.dataset.region;
      if (this.drawn[name] === regions[name]) continue;
      this.drawn[name] = regions[name];
      redraw(region, regions[name] ?? "");
      if (name === "result") region.querySelector(".tutor-verdict")?.scrollIntoView({ block: "nearest" });
      if (name === "outcome" || name === "aside") centreColumn(region);
      if (name === "status") requestAnimationFrame(() => revealFeedback(region));
    }
    this.redrawing = false;
    this.newQuestion ||= screen.question !== this.screen?.question;
    this.screen = screen;
    this.more.drawn?.();
    linger(this);
    this.refocus(active);
    this.settle();
    this.el.dataset.answers = screen.answers;
  }

  // Focus stays on the same control, or moves to the obvious next one.
  refocus(active) {
    if (!active || (active.isConnected && !active.disabled)) return;
    const same = this.control(active.dataset.key);
    const next = same?.disabled === false ? same : this.el.querySelector(".tutor-primary:enabled");
    (next ?? this.el.querySelector(".tutor-scroll"))?.focus({ preventScroll: true });
  }

  control(key) {
    return [...this.el.querySelectorAll("[data-key]")].find((control) => control.dataset.key === key);
  }

  /** Once every input is answered, each box shows the value in force, unless it holds words that are yet to be sent. */
  settle() {
    const waiting = Boolean(this.keeper.held || this.keeper.awaited) || this.screen !== this.model.get("screen");
    this.el.dataset.busy = waiting || Boolean(this.keeper.writing);
    if (waiting) return;
    for (const box of this.el.querySelectorAll(BOXES)) {
      const { key } = box.dataset;
      const focused = box === document.activeElement;
      if (this.newQuestion && !focused) this.typing.forget(key);
      if (this.typing.words.has(key)) {
        if (box.value !== this.typing.words.get(key)) box.value = this.typing.words.get(key);
      } else if (this.newQuestion || !isAnswerBox(box)) resetBox(box);
    }
    for (const key of this.typing.words.keys()) if (!this.control(key)) this.typing.forget(key);
    this.newQuestion = false;
    if (!this.greeted) this.takeUpAgain();
  }

  // The first screen after the greeting is where the reader left off.
  takeUpAgain() {
    this.greeted = true;
    this.storeChanged();
    for (const [key, text] of this.typing.takeSaved()) {
      const box = this.control(key);
      if (!box?.matches(BOXES)) continue;
      box.value = text;
      if (isAnswerBox(box)) this.typing.set(key, text);
      else this.sendBox(box);
    }
  }

  listenToPointer() {
    const release = () => {
      if (!this.pressing) return;
      // After the click that this release may bring.
      setTimeout(() => {
        this.pressing = false;
        this.draw();
      });
    };
    const press = (event) => {
      if (!this.holds(event.target)) return;
      this.pressedOn = this.screen.number;
      this.byTouch = event.pointerType === "touch";
      this.pressing = event.button === 0 && this.el.contains(event.target) && Boolean(event.target.closest("button, a, .tutor-upload"));
    };
    this.listen(window, "pointerdown", press, true);
    for (const name of ["pointerup", "pointercancel", "contextmenu"]) this.listen(window, name, release, true);
    this.listen(window, "blur", release);
    this.listen(window, "click", (event) => this.holds(event.target) && this.noteClick(event), true);
    this.listen(window, "keydown", ({ repeat }) => (this.click = { repeat, screen: this.screen.number }), true);
    this.listen(window, "tutor-pick", ({ target, detail }) => this.holds(target) && this.answer({ type: "MapClick", ...detail }));
  }

  // A mouse counts its own double clicks. A finger's are found by time and place.
  noteClick({ detail, timeStamp, clientX, clientY }) {
    const last = this.click;
    if (!detail) {
      this.click = { repeat: Boolean(last?.repeat && !last.at), screen: this.screen.number };
      return;
    }
    const near = last?.at && Math.hypot(clientX - last.at[0], clientY - last.at[1]) < DOUBLE_TAP.pixels;
    const tappedTwice = near && !last.repeat && timeStamp - last.timeStamp < DOUBLE_TAP.ms;
    const repeat = this.byTouch ? tappedTwice : detail === 2;
    this.click = { repeat, timeStamp, at: [clientX, clientY], screen: this.pressedOn ?? this.screen.number };
  }

  /** Sends a click with the screen that it was made on; but not the second half of a double click, or a held key's. */
  answer(message) {
    if (!this.click?.repeat) this.input({ ...message, screen: this.click?.screen ?? this.screen.number });
  }

  sendBox(box) {
    const { key } = box.dataset;
    const message = { key, text: box.value };
    if (!isAnswerBox(box)) this.input({ type: "Enter", ...message, screen: this.screen.number });
    else this.answer({ type: "Press", ...message });
    this.typing.forget(key);
  }

  listenToControls() {
    const { el } = this;
    el.addEventListener("click", (event) => this.clicked(event));
    for (const drawer of el.querySelectorAll("[data-drawer]")) {
      drawer.addEventListener("toggle", () => this.ask({ type: "Drawer", name: drawer.dataset.drawer, open: drawer.open }));
    }
    el.addEventListener("keydown", ({ key, target, isComposing }) => {
      if (key === "Enter" && !isComposing && isAnswerBox(target)) this.sendBox(target);
    });
    el.addEventListener("input", ({ target }) => {
      if (target.matches("[data-live]")) this.sendBox(target);
      else if (target.matches(BOXES)) this.typing.set(target.dataset.key, target.value);
    });
    const leave = ({ target }) => {
      if (!this.redrawing && this.typing.words.has(target.dataset.key) && !isAnswerBox(target)) this.sendBox(target);
    };
    el.addEventListener("focusout", leave);
    el.addEventListener("change", (event) => (event.target.files?.[0] ? this.upload(event.target) : leave(event)));
  }

  clicked(event) {
    const button = event.target.closest("button");
    if (event.target.closest(".tutor-to-sandbox")) {
      if (!inLab()) event.preventDefault();
      if (!this.click?.repeat) this.ask({ type: "AskSandbox" });
    }
    if (event.target.closest("[data-rule], [data-try], .tutor-to-look-up")) this.ask({ type: "Consulted" });
    if (this.askAboutRule(event) || !button) return;
    if (button.matches(".tutor-to-look-up")) openLookUp(this, button);
    const { step, send, key, copy } = button.dataset;
    if (step) {
      const box = this.control(button.dataset.for);
      box.stepUp(Number(step));
      this.sendBox(box);
    } else if (send) this.sendBox(this.control(send));
    else if (key) this.answer({ type: "Press", key });
    else if (copy !== undefined) copyLink(button);
  }

  async upload(box, files = [...box.files]) {
    const { key } = box.dataset;
    box.value = "";
    for (const file of files) await this.sendFile(key, file);
  }

  async sendFile(key, file) {
    if (await this.more.takeFile?.(file)) return;
    if (file.size > this.setup.mostUpload) return this.warn(`${file.name} is too large: the limit is ${this.setup.mostUpload / 1e6} MB.`);
    const content = await file.arrayBuffer();
    this.input({ type: "Press", key, text: file.name, screen: this.screen.number }, [content]);
  }

  askAboutRule(event) {
    const button = event.target.closest("[data-rule], [data-note], [data-try]");
    openInLab(event);
    if (!button) return false;
    this.opener = button;
    card().follow = (click) => this.askAboutRule(click);
    const named = button.dataset.rule ?? button.dataset.try;
    if (named) {
      const [game, ...rule] = named.split(" ");
      this.ask({ type: button.dataset.try ? "TryRule" : "AskRule", game, rule: rule.join(" ") });
    } else openCard(button, Object.assign(document.createElement("p"), { textContent: button.dataset.note }).outerHTML);
    return true;
  }

  // A view is made before it is put on the page.
  watchForPlacing() {
    const { el } = this;
    const sight = new IntersectionObserver((entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      sight.disconnect();
      setTimeout(() => this.keeper.send({ type: "Seen" }), 100);
    });
    const attached = new ResizeObserver(() => {
      if (!el.isConnected) return;
      attached.disconnect();
      this.stops.push(watchProse(this));
      offerLookUp(this);
      sight.observe(el.firstElementChild);
    });
    attached.observe(el.firstElementChild);
    this.stops.push(() => sight.disconnect(), () => attached.disconnect());
  }
}

/** A box whose words are sent by its button or by Enter, and not by leaving it. */
const isAnswerBox = (box) => box.matches("input[type=text]:not([data-setting], [data-live])");

async function copyLink(button) {
  const box = button.parentElement.querySelector("input[readonly]");
  box.select();
  // Plain HTTP has no clipboard object.
  const copied = await navigator.clipboard?.writeText(box.value).then(() => true, () => false);
  button.textContent = copied || document.execCommand("copy") ? "Copied" : "Press Ctrl+C";
}

// JupyterLab opens the notebook itself, in this same tab, so the position waits in the tab's storage.
function openSandbox(address, fragment) {
  if (inLab()) {
    attempt(() => sessionStorage.setItem(HANDOVER, fragment));
    window.dispatchEvent(new CustomEvent(HANDOVER));
  } else if (!window.open(`${address}#${fragment}`)) location.assign(`${address}#${fragment}`);
}

export default () => {
  let keeper;
  return {
    // It hears of a change before any view does.
    initialize({ model }) {
      const update = () => void Object.assign(model.get("regions"), model.get("changes"));
      model.on("change:screen", update);
      update();
      keeper = new Keeper(model);
      return () => keeper.close();
    },
    render({ model, el }) {
      const view = new View(model, el, keeper);
      return () => view.close();
    },
  };
};
