// A small host for anywidget's front-end modules, and for the boxes that hold them. browser/widgets.py is the other end.

/** What a front-end module sees of its widget. */
class Model {
  constructor(id, { view, state }, host) {
    Object.assign(this, { id, view, state, host, listeners: new Map(), unsaved: {} });
    this.widget_manager = {
      get_model: async (other) => host.models.get(other),
      create_view: async (other) => ({ el: await host.draw(other.id) }),
    };
  }

  get(name) {
    return this.state[name];
  }

  set(name, value) {
    this.unsaved[name] = value;
    this.update({ [name]: value });
  }

  save_changes() {
    this.host.send(this, { type: "update", state: this.unsaved }, []);
    this.unsaved = {};
  }

  send(content, _callbacks, buffers = []) {
    this.host.send(this, { type: "custom", content }, buffers);
  }

  on(events, listener) {
    for (const event of events.split(" ")) this.listeners.set(event, [...(this.listeners.get(event) ?? []), listener]);
  }

  off(event, listener) {
    for (const [name, listeners] of this.listeners) {
      if (!event || event === name) this.listeners.set(name, listeners.filter((other) => listener && other !== listener));
    }
  }

  emit(event, ...values) {
    for (const listener of this.listeners.get(event) ?? []) listener(...values);
  }

  update(state) {
    Object.assign(this.state, state);
    for (const [name, value] of Object.entries(state)) this.emit(`change:${name}`, this, value);
    this.emit("change", this);
  }
}

/** Calls `draw` now, and whenever that part of the state changes. */
function follow(model, name, draw) {
  model.on(`change:${name}`, () => draw(model.get(name)));
  return draw(model.get(name));
}

function drawBox(model, el, host) {
  const drawn = new Map();
  el.classList.add(`host-${model.view}`);
  return follow(model, "children", async (ids) => {
    for (const id of ids) if (!drawn.has(id)) drawn.set(id, host.draw(id));
    const children = await Promise.all(ids.map((id) => drawn.get(id)));
    // A child that stays is not moved, so it keeps the focus.
    for (const child of [...el.children]) if (!children.includes(child)) child.remove();
    children.forEach((child, n) => el.children[n] === child || el.insertBefore(child, el.children[n] ?? null));
  });
}

async function drawModule(model, el, host) {
  const { signal } = (model.closing ??= new AbortController());
  const atClose = (stop) => typeof stop === "function" && signal.addEventListener("abort", stop);
  async function initialize() {
    host.addStyle(model.get("_css"));
    const module = await import(host.addressOf(model.get("_esm"), "text/javascript"));
    const widget = typeof module.default === "function" ? await module.default() : (module.default ?? module);
    atClose(await widget.initialize?.({ model, signal }));
    return widget;
  }
  const widget = await (model.initialized ??= initialize());
  atClose(await widget.render?.({ model, el, signal }));
}

const VIEWS = {
  box: drawBox,
  column: drawBox,
  module: drawModule,
  html: (model, el) => follow(model, "value", (html) => (el.innerHTML = html)),
};

class Host {
  /** `addresses` are those of the modules and style sheets that came with the page. */
  constructor(worker, addresses) {
    Object.assign(this, { worker, addresses, models: new Map(), texts: {}, styled: new Set(Object.keys(addresses)) });
  }

  /** With `held`, the widgets' messages wait there, since Python has yet to make them. */
  add(models, held = null) {
    return Object.entries(models).map(([id, found]) => {
      const { setup } = found.state;
      if (setup?.course) setup.course = courseHere(setup.course, siteRoot);
      this.models.set(id, Object.assign(new Model(id, found, this), { held }));
      return this.models.get(id);
    });
  }

  addressOf(digest, type) {
    return (this.addresses[digest] ??= URL.createObjectURL(new Blob([this.texts[digest]], { type })));
  }

  addStyle(digest) {
    if (!digest || this.styled.has(digest)) return;
    this.styled.add(digest);
    document.head.append(Object.assign(document.createElement("style"), { textContent: this.texts[digest] }));
  }

  async draw(id) {
    const [model, el] = [this.models.get(id), document.createElement("div")];
    let classes = [];
    follow(model, "_dom_classes", (now) => {
      el.classList.remove(...classes);
      el.classList.add(...(classes = now));
    });
    follow(model, "layout", (layout) => {
      for (const [name, value] of Object.entries(layout)) el.style.setProperty(name.replaceAll("_", "-"), value);
    });
    await VIEWS[model.view](model, el, this);
    return el;
  }

  send(model, message, buffers) {
    if (model.held) model.held.push({ model, message, buffers });
    else this.post({ ...message, id: model.id }, buffers);
  }

  post(message, buffers = []) {
    this.worker?.postMessage({ text: JSON.stringify(message), buffers });
  }

  hear(message, buffers) {
    const model = this.models.get(message.id);
    if (message.type === "custom") return model.emit("msg:custom", message.content, buffers.map((buffer) => new DataView(buffer)));
    this.add(message.models);
    model.update(message.state);
  }
}
