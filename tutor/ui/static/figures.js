// Figures in the notebook's prose, such as <data value="inchon chart terrain hill mech">4</data>, follow an owner's components.

class ProseFigures {
  constructor(root, view) {
    this.root = root;
    this.view = view;
    this.asked = "";
    this.answer = { yours: {}, ours: [] };
  }

  elements() {
    return [...this.root.querySelectorAll(".prose data[value], .jp-MarkdownOutput data[value]")];
  }

  /** Asks the kernel only for an owner, and only if the figures or their components have changed. */
  async refresh() {
    const figures = [...new Set(this.elements().map((element) => element.value))];
    if (!figures.length) return;
    this.draw();
    const components = await this.view.keeper.store.read(componentsInUse).catch(() => ({}));
    const isOwner = Object.keys(components).length > 0 || this.view.setup.hasComponentsFolder;
    const question = JSON.stringify([figures, components]);
    if (question === this.asked || !(isOwner || this.asked)) return;
    this.asked = question;
    this.view.ask({ type: "AskFigures", figures, components });
  }

  hear(answer) {
    this.answer = answer;
    this.draw();
  }

  draw() {
    const { yours, ours, note } = this.answer;
    for (const element of this.elements()) {
      element.dataset.written ??= element.textContent;
      const text = yours[element.value] ?? element.dataset.written;
      const marked = ours.includes(element.value);
      if (element.textContent === (marked ? `${text}ours` : text)) continue;
      element.textContent = text;
      if (!marked) continue;
      const mark = Object.assign(document.createElement("sup"), { className: "tutor-ours", textContent: "ours" });
      mark.dataset.note = note;
      element.append(mark);
    }
  }
}
