// Redraws a region by changing only what differs, so that the button under a finger and the box being typed in stay.

const BOXES = "input:not([type=file], [readonly]), textarea, select";

function nameOf(node) {
  if (!node.dataset) return node.nodeName;
  const own = node.dataset.item ?? node.dataset.key ?? node.dataset.send;
  // A row or label goes by the box in it, so that the box stays when other rows come and go.
  const box = node.matches("label, .tutor-row") ? node.querySelector(BOXES)?.dataset.key : "";
  return `${node.nodeName} ${own ?? box ?? ""}`;
}

function mergeChildren(old, fresh) {
  let next = old.firstChild;
  for (const node of [...fresh.childNodes]) {
    const name = nameOf(node);
    let match = next;
    while (match && nameOf(match) !== name) match = match.nextSibling;
    if (!match) {
      old.insertBefore(node, next);
      continue;
    }
    removeUntil(next, match);
    next = match.nextSibling;
    mergeNode(match, node);
  }
  removeUntil(next, null);
}

function removeUntil(first, end) {
  for (let node = first, after; node !== end; node = after) {
    after = node.nextSibling;
    node.remove();
  }
}

function mergeNode(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  if (!(fresh instanceof HTMLElement)) return old.replaceWith(fresh);
  for (const { name } of [...old.attributes]) if (name !== "open" && !fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  mergeChildren(old, fresh);
}

function redraw(region, html) {
  mergeChildren(region, Object.assign(document.createElement("template"), { innerHTML: html }).content);
}

/** Puts a box back to the value in force, as after one that was refused. */
function resetBox(box) {
  if (box.matches("select")) {
    for (const option of box.options) if (option.selected !== option.defaultSelected) option.selected = option.defaultSelected;
  } else if (box.value !== box.defaultValue) box.value = box.defaultValue;
}

// A chart that is wider than its box scrolls to the column in use.
function centreColumn(region) {
  const chart = region.querySelector(".tutor-chart");
  const column = chart?.querySelector("th.hit")?.getBoundingClientRect();
  if (!column) return;
  const box = chart.getBoundingClientRect();
  if (column.right > box.right || column.left < box.left) chart.scrollLeft += (column.left + column.right - box.left - box.right) / 2;
}

// Shows the start of the feedback, without losing more of the prompt than need be.
function revealFeedback(status) {
  const scroll = status.closest(".tutor-scroll");
  if (!scroll) return;
  const wanted = status.offsetTop + Math.min(status.offsetHeight, 150) - scroll.clientHeight;
  if (status.querySelector(".wrong, .right, .warning")) scroll.scrollTop = Math.max(0, wanted);
  else if (!status.closest(".tutor-sandbox")) scroll.scrollTop = 0;
}

/** Words that are typed and not yet sent. They outlast a reload, and in lasting work the tab too. */
class Typing {
  constructor(keeper) {
    this.keeper = keeper;
    this.words = new Map();
  }

  get key() {
    return `${PREFIX}typing ${this.keeper.known.learner} ${this.keeper.known.id ?? this.keeper.setup.name}`;
  }

  get storage() {
    return this.keeper.known.id ? localStorage : sessionStorage;
  }

  set(key, text) {
    this.words.set(key, text);
    this.save();
  }

  forget(key) {
    if (this.words.delete(key)) this.save();
  }

  save() {
    if (!this.keeper.setup.name) return;
    attempt(() => this.savedIn?.[0].removeItem(this.savedIn[1]));
    if (!this.words.size) return;
    attempt(() => {
      this.savedIn = [this.storage, this.key];
      this.storage.setItem(this.key, JSON.stringify([...this.words]));
    });
  }

  takeSaved() {
    const saved = attempt(() => new Map(JSON.parse(this.storage.getItem(this.key))), new Map());
    attempt(() => this.storage.removeItem(this.key));
    return saved;
  }
}
