// What a page of forms and tables adds to a panel: typing and pasting through a grid, dropping files, and printing.

function extension(view) {
  const { el } = view;

  // Enter goes on to the next cell, as one reads; the arrows go up and down.
  function walk(event) {
    const cell = event.target.closest(".tutor-grid td");
    if (!cell) return;
    const boxes = [...el.querySelectorAll(".tutor-grid input")];
    const row = { ArrowDown: cell.parentElement.nextElementSibling, ArrowUp: cell.parentElement.previousElementSibling }[event.key];
    const next = event.key === "Enter" ? boxes[boxes.indexOf(event.target) + 1] : row?.cells[cell.cellIndex]?.querySelector("input");
    if (!next) return;
    event.preventDefault();
    next.focus();
    next.select();
  }

  function paste(event) {
    const text = event.clipboardData.getData("text/plain");
    if (!event.target.closest(".tutor-grid") || !/\t|\n./.test(text)) return;
    event.preventDefault();
    event.target.blur();
    view.input({ type: "Enter", key: event.target.dataset.key, text: text.slice(0, 100000), screen: view.screen.number });
  }

  function drop(event) {
    const box = el.querySelector("input[type=file][multiple]");
    if (!box || !event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") view.upload(box, [...event.dataTransfer.files]);
  }

  el.addEventListener("dragover", drop);
  el.addEventListener("drop", drop);
  el.addEventListener("keydown", walk);
  el.addEventListener("paste", paste);
  el.addEventListener("click", ({ target }) => target.matches("[data-print]") && window.print());
  view.keeper.send({ type: "Address", address: location.href });
  return {};
}
