// A rule's exercises, or look-up, in a sheet over the page. A sheet that is shut keeps its activity, for the next time.

class TrialSheet {
  constructor(title) {
    this.el = Object.assign(document.createElement("div"), { className: "tutor-trial", hidden: true });
    this.el.innerHTML = `<div class="tutor-trial-sheet" role="dialog" aria-modal="true" tabindex="-1">
      <div class="tutor tutor-trial-bar"><b></b><button type="button" class="tutor-plain">Back to the page</button></div></div>`;
    this.sheet = this.el.firstElementChild;
    this.sheet.setAttribute("aria-label", title);
    this.el.querySelector("b").textContent = title;
    this.el.querySelector("button").addEventListener("click", () => this.shut());
    // On the way down, so that a rule's card is still open if Escape is meant for that.
    this.onKey = ({ key }) => key === "Escape" && card().hidden && !this.el.inert && this.shut();
    this.behind = [];
  }

  async fill(manager, id) {
    const view = await manager.create_view(await manager.get_model(id));
    // Jupyter's views draw themselves only when told that they are on the page.
    const widget = view.luminoWidget;
    if (widget) widget.constructor.attach(widget, this.sheet);
    else this.sheet.append(view.el);
    // Its panel is drawn a little later.
    const drawn = new MutationObserver(() => {
      if (!this.sheet.querySelector("[data-key]")) return;
      drawn.disconnect();
      if (document.activeElement === this.sheet) this.focus();
    });
    drawn.observe(this.sheet, { childList: true, subtree: true });
    this.focus();
  }

  open(opener) {
    if (!this.el.hidden) return;
    card().hidden = true;
    this.opener = opener;
    this.behind = [...document.body.children].filter((other) => other !== card() && other !== this.el && !other.inert);
    for (const other of this.behind) other.inert = true;
    Object.assign(document.body.appendChild(this.el), { hidden: false, inert: false });
    window.addEventListener("keydown", this.onKey, true);
    this.focus();
  }

  focus() {
    (this.sheet.querySelector("[data-live]") ?? this.sheet).focus({ preventScroll: true });
  }

  shut() {
    this.el.hidden = card().hidden = true;
    window.removeEventListener("keydown", this.onKey, true);
    for (const other of this.behind.splice(0)) other.inert = false;
    this.opener?.focus({ preventScroll: true });
  }
}

async function openTrial(view, { widget, title }) {
  view.trials ??= new Map();
  const known = view.trials.get(widget);
  const trial = known ?? new TrialSheet(title);
  view.trials.set(widget, trial);
  trial.open(card().contains(view.opener) ? card().opener : view.opener);
  if (known) return;
  view.stops.push(() => {
    trial.shut();
    trial.el.remove();
  });
  await trial.fill(view.model.widget_manager, widget).catch((error) => {
    trial.shut();
    view.trials.delete(widget);
    view.warn(`That could not be opened (${error.message}).`, true);
  });
}
