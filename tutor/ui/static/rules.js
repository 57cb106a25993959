// Rule numbers that open their summary in place, in the panels and in the notebook's prose.

const RULE_NUMBER = /(?:§[\w-]+(?:\.[\w-]+)*|(?:OCS )?\d{1,2}(?:\.\d{1,3}){1,3}([A-Za-z])?)(?![\w/]|\.\d)/g;
// What may not come just before one. A lookbehind would say so in the pattern, but Safari before 16.4 cannot read it.
const MID_WORD = /[\w./]/;

// As tutor.engine.words.rule_name has it.
const ruleName = (rule) => (/^[a-z.-]+$/.test(rule) ? rule.replace(/[.-]/g, " ").replace(/\b\w/g, (first) => first.toUpperCase()) : rule);

function card() {
  let found = document.querySelector(".tutor-card");
  if (found) return found;
  found = Object.assign(document.createElement("div"), { className: "tutor tutor-card", hidden: true, tabIndex: -1 });
  found.setAttribute("role", "dialog");
  found.setAttribute("aria-label", "About this rule");
  const close = (refocus) => {
    if (found.hidden) return;
    found.hidden = true;
    if (refocus) found.opener?.focus({ preventScroll: true });
  };
  document.addEventListener("keydown", (event) => event.key === "Escape" && close(true), true);
  document.addEventListener("click", (event) => {
    if (event.target.closest?.(".tutor-close")) close(true);
    else if (!event.target.closest?.(".tutor-card, [data-rule], [data-note]")) close(false);
  });
  found.addEventListener("click", (event) => found.follow?.(event));
  return document.body.appendChild(found);
}

function openCard(opener, html) {
  const box = card();
  box.innerHTML = `<button type="button" class="tutor-close" aria-label="Close">×</button>${html}`;
  box.hidden = false;
  if (!box.contains(opener) && opener?.isConnected) {
    box.opener = opener;
    const at = opener.getBoundingClientRect();
    const below = at.bottom + box.offsetHeight + 16 < innerHeight || at.top < box.offsetHeight + 16;
    box.style.left = `${scrollX + Math.max(8, Math.min(at.left - 16, innerWidth - box.offsetWidth - 24))}px`;
    box.style.top = `${scrollY + (below ? at.bottom + 6 : at.top - box.offsetHeight - 6)}px`;
  }
  box.focus({ preventScroll: true });
}

function linkRules(root, game, numbers) {
  for (const block of root.querySelectorAll(".prose, .jp-MarkdownOutput")) {
    const walker = document.createTreeWalker(block, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) {
      if (!walker.currentNode.parentElement.closest("a, button, code, data, pre, h1, h2, h3")) texts.push(walker.currentNode);
    }
    for (const text of texts) {
      for (const found of [...text.data.matchAll(RULE_NUMBER)].reverse()) {
        if (MID_WORD.test(text.data.charAt(found.index - 1))) continue;
        const rule = found[0].replace("§", "");
        if (!numbers.has(rule) && !(found[1] && numbers.has(rule.slice(0, -1)))) continue;
        const number = text.splitText(found.index);
        const after = number.splitText(found[0].length);
        const button = Object.assign(document.createElement("button"), { type: "button", className: "tutor-rule" });
        button.dataset.rule = `${game} ${rule}`;
        button.setAttribute("aria-label", `Rule ${ruleName(rule)}`);
        // A line may break on either side of a button, so its brackets and stop are tied to it.
        const tied = Object.assign(document.createElement("span"), { className: "tutor-tied" });
        const [opening, closing] = [text.data.match(/\(?$/)[0], after.data.match(/^[).,;:]*/)[0]];
        text.deleteData(text.length - opening.length, opening.length);
        after.deleteData(0, closing.length);
        number.replaceWith(tied);
        button.append(ruleName(rule) === rule ? number : ruleName(rule));
        tied.append(opening, button, closing);
      }
    }
  }
}

// The first panel on a page looks after the prose. Returns how to stop.
function watchProse(view) {
  const { game, rules } = view.setup;
  const root = view.el.closest(".jp-Notebook") ?? document.body;
  if (!game || root.tutorProse) return () => {};
  root.tutorProse = true;
  const known = new Set(rules);
  view.figures = new ProseFigures(root, view);
  const enliven = () => {
    linkRules(root, game, known);
    view.figures.refresh();
  };
  const inProse = (event) => event.target.closest(".prose, .jp-MarkdownOutput") && view.askAboutRule(event);
  let waiting;
  const observer = new MutationObserver((changes) => {
    if (changes.every(({ target }) => target.closest?.(".tutor"))) return;
    clearTimeout(waiting);
    waiting = setTimeout(enliven, 200);
  });
  enliven();
  if (root !== document.body) observer.observe(root, { childList: true, subtree: true });
  root.addEventListener("click", inProse);
  return () => {
    observer.disconnect();
    root.removeEventListener("click", inProse);
    root.tutorProse = false;
  };
}

// In JupyterLab a plain link would reload the whole page, so ask it to open the notebook instead.
function openInLab(event) {
  const link = event.target.closest("a[href$='.ipynb']");
  if (!link || !document.querySelector("#jp-main-dock-panel")) return;
  const path = new URL(link.getAttribute("href"), location.href).pathname.split("/tree/").slice(1).join("/tree/");
  if (!path) return;
  event.preventDefault();
  const notebook = { path: decodeURIComponent(path) };
  if (window.jupyterapp) return void window.jupyterapp.commands.execute("docmanager:open", notebook);
  // Only `tutor lab` exposes its application. Any other JupyterLab takes this way, and may ask the reader first.
  link.dataset.commandlinkerCommand = "docmanager:open";
  link.dataset.commandlinkerArgs = JSON.stringify(notebook);
}
