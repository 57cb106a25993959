// A published lesson: puts each cell's output in its place, and draws it.
(() => {
  const { baseUrl, kernelId, sharedRoot } = JSON.parse(document.getElementById("jupyter-config-data").textContent);
  const tooOld = document.documentElement.classList.contains("too-old");
  let watch = null;

  function leave() {
    watch?.leave();
    return fetch(`${baseUrl}voila/api/shutdown/${kernelId}`, { method: "POST", keepalive: true }).then(() => {}, () => {});
  }

  function isDrawn() {
    const unfinished = document.querySelector(".slot.waiting, .tutor-activity:not(:has(.tutor-panel))");
    // A map that is hidden, as behind a tab, is drawn when it is shown.
    const blank = [...document.querySelectorAll(".tutor-map:not(:has([data-ready]))")].some((map) => map.getClientRects().length);
    return Boolean(window.jupyterapp?.widgetManager?.restoredStatus) && !unfinished && !blank;
  }

  // Voila would draw each output at once. Its renderer then looks for the widget's model for two seconds, and if the
  // models arrive during its last pause, it gives up for good. So outputs are drawn here, once every model is there.
  async function drawOutputs(manager) {
    if (!manager.restoredStatus) await new Promise((resolve) => manager.restored.connect(resolve));
    for (const slot of document.querySelectorAll(".slot.waiting")) {
      const outputs = [...slot.querySelectorAll(".output > script")].map((script) => drawOutput(manager, script));
      Promise.all(outputs).then(() => slot.classList.remove("waiting"));
    }
  }

  // A cell may close a widget that it has shown, as a progress bar does when it is full. Only the kernel can tell that
  // from a widget that was lost on the way.
  async function wasClosed(manager, id) {
    if (manager.has_model(id)) return false;
    const { content } = await manager.kernel.requestCommInfo({ target_name: "jupyter.widget" });
    return !(id in content.comms);
  }

  async function drawOutput(manager, script) {
    const { rendermime } = manager;
    const output = { ...JSON.parse(script.textContent), trusted: true };
    const type = rendermime.preferredMimeType(output.data, "any");
    if (!type) return;
    const isWidget = type === "application/vnd.jupyter.widget-view+json";
    if (isWidget && (await wasClosed(manager, output.data[type].model_id))) return script.parentElement.remove();
    const renderer = rendermime.createRenderer(type);
    renderer.addClass("jp-OutputArea-output");
    renderer.constructor.attach(renderer, script.parentElement);
    script.remove();
    await renderer.renderModel(output).catch((error) => renderer.node.append(`This cannot be shown: ${error.message}`));
    if (isWidget && !renderer.widgets.length) watch.fail();
  }

  // Voila announces that it has started only by setting this.
  function whenVoilaStarts(call) {
    const set = (app) => {
      Object.defineProperty(window, "jupyterapp", { value: app });
      call(app);
    };
    Object.defineProperty(window, "jupyterapp", { configurable: true, set });
  }

  window.tutorPage = {
    leave,
    isDrawn,

    // Called once the prose is in place.
    begin() {
      if (tooOld) return void leave();
      showOutline(document.querySelector("main"));
      const scroll = keepScrollPosition(document.querySelector("main"));
      // An activity that resumes changes its height just after it is drawn.
      const onDrawn = () => setTimeout(scroll.letGo, 2000);
      watch = watchOver({ seatUrl: `${baseUrl}api/kernels/${kernelId}`, isDrawn, onDrawn });
      whenVoilaStarts(({ widgetManager }) => {
        if (!widgetManager) return watch.fail();
        watch.watchKernel(widgetManager.kernel);
        drawOutputs(widgetManager);
      });
    },

    // The script that calls this follows the <template> that holds the cell's output.
    fill(index) {
      const slot = document.getElementById(`slot-${index}`);
      slot.append(document.currentScript.previousElementSibling.content);
      slot.classList.toggle("waiting", slot.querySelector(".output") !== null);
    },

    // An address of this site as other people can follow it. It carries no token.
    shareable(address) {
      const url = new URL(address, location.href);
      if (url.origin !== location.origin || !url.pathname.startsWith(baseUrl)) return url.href;
      const root = new URL(sharedRoot, location.href);
      if (/^(localhost|127\.[\d.]+|\[::1\])$/.test(url.hostname)) url.host = root.host;
      url.pathname = root.pathname + url.pathname.slice(baseUrl.length);
      for (const name of ["token", "teacher"]) url.searchParams.delete(name);
      return url.href;
    },
  };

  addEventListener("pagehide", leave);
  addEventListener("pageshow", (event) => event.persisted && location.reload());
})();
