// What a page of forms and tables adds to a panel: typing through a grid, files, printing and an owner's components.

function forms({ model, el }) {
  // Changes only what differs, and never the box that is being typed in.
  function merge(old, fresh) {
    const [were, are] = [[...old.childNodes], [...fresh.childNodes]];
    are.forEach((node, i) => {
      const was = were[i];
      if (!was) old.append(node);
      else if (was.isEqualNode(node)) return;
      else if (was.nodeName !== node.nodeName || !node.attributes || node.matches("select, svg") || was.dataset.key !== node.dataset.key) was.replaceWith(node);
      else {
        for (const { name } of [...was.attributes]) if (!node.hasAttribute(name)) was.removeAttribute(name);
        for (const { name, value } of node.attributes) was.setAttribute(name, value);
        merge(was, node);
        if (was.matches("input[type=text], textarea") && was !== document.activeElement) was.value = was.defaultValue;
      }
    });
    for (const node of were.slice(are.length)) node.remove();
  }

  const patch = (region, html) => merge(region, Object.assign(document.createElement("template"), { innerHTML: html }).content);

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

  function hear(message, buffers) {
    if (message.components) {
      const [key, text] = [COMPONENTS + message.components.game, message.components.text];
      const kept = attempt(() => (localStorage.setItem(key, text), true), false);
      if (!kept) model.send({ unkept: true });
    }
    if (message.file) {
      const link = Object.assign(document.createElement("a"), { download: message.file, href: URL.createObjectURL(new Blob(buffers)) });
      link.click();
      setTimeout(() => URL.revokeObjectURL(link.href), 60000);
    }
  }

  async function pressed({ target }) {
    if (target.matches("[data-print]")) window.print();
    if (!target.matches("[data-copy]")) return;
    const box = target.parentElement.querySelector("input");
    box.select();
    // Plain HTTP has no clipboard object.
    const copied = await navigator.clipboard?.writeText(box.value).then(() => true, () => false);
    target.textContent = copied || document.execCommand("copy") ? "Copied" : "Press Ctrl+C";
  }

  function start(send) {
    const elsewhere = (event) => event.key?.startsWith(COMPONENTS) && model.send({ components: storedComponents() ?? {} });
    window.addEventListener("storage", elsewhere);
    el.addEventListener("keydown", walk);
    el.addEventListener("click", pressed);
    el.addEventListener("paste", (event) => {
      const text = event.clipboardData.getData("text/plain");
      if (!event.target.closest(".tutor-grid") || !/\t|\n./.test(text)) return;
      event.preventDefault();
      event.target.blur();
      send({ key: event.target.dataset.key, text: text.slice(0, 100000) });
    });
    model.on("msg:custom", hear);
    model.send({ address: location.href });
    return () => window.removeEventListener("storage", elsewhere);
  }

  return { start, patch };
}
