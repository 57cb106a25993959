// Look-up from any page: a button in the masthead, the / key, and a pause that asks for the best hit's picture.

const LINGER_MS = 600;

function openLookUp(view, opener) {
  const box = document.querySelector(".tutor-trial:not([hidden], [inert]) .tutor-look-up input")
    ?? view.el.querySelector(".tutor-look-up input");
  if (box) return box.focus();
  view.opener = opener;
  view.ask({ type: "AskLookUp" });
}

// The first panel on a page answers for it, unless one lists all the games. JupyterLab has no masthead, and its own use for the key.
function offerLookUp(view) {
  const masthead = document.querySelector(".masthead");
  const offered = masthead?.querySelector(".tutor-ask");
  if (offered && view.el.querySelector(".tutor-games")) offered.view = view;
  if (!masthead || offered) return;
  const button = Object.assign(document.createElement("button"), { type: "button", className: "tutor-ask", textContent: "Look up", view });
  button.setAttribute("aria-keyshortcuts", "/");
  button.addEventListener("click", () => openLookUp(button.view, button));
  masthead.firstElementChild.after(button);
  view.stops.push(() => button.remove());
  view.listen(document, "keydown", (event) => {
    if (event.key !== "/" || event.ctrlKey || event.metaKey || event.target.matches("input, textarea, select")) return;
    event.preventDefault();
    openLookUp(button.view, document.activeElement);
  });
}

// A picture is slow to draw, so it waits until the typing has stopped.
function linger(view) {
  clearTimeout(view.lingering);
  if (!view.el.querySelector("[data-linger]")) return;
  view.lingering = setTimeout(() => view.keeper.awaited || view.ask({ type: "Lingered" }), LINGER_MS);
}
