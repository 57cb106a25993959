// A published lesson: puts each cell's output in its place, and says so when the page stops working.
(() => {
  const { baseUrl, kernelId } = JSON.parse(document.getElementById("jupyter-config-data").textContent);
  const LOST = "The connection to the tutor is lost, so the page will not answer. Trying to reconnect…";
  const DEAD = "This page has stopped working. Reload it to carry on.";
  let dead = false;

  function say(text) {
    if (dead) return;
    dead = text === DEAD;
    const banner = document.querySelector(".banner");
    banner.hidden = !text;
    banner.querySelector("span").textContent = text;
    banner.querySelector("button").onclick = () => location.reload();
  }

  function freeKernel() {
    const form = new FormData();
    form.append("_xsrf", document.cookie.match(/\b_xsrf=([^;]*)/)?.[1] ?? "");
    const goodbye = fetch(`${baseUrl}voila/api/shutdown/${kernelId}`, { method: "POST", body: form, keepalive: true });
    return goodbye.then(() => {}, () => {});
  }

  function watch(kernel) {
    let pending;
    const connection = () => {
      clearTimeout(pending);
      if (kernel.connectionStatus === "connected") say("");
      else if (kernel.connectionStatus === "disconnected") pending = setTimeout(say, 3000, DEAD);
      else pending = setTimeout(say, 2000, LOST);
    };
    kernel.connectionStatusChanged.connect(connection);
    if (kernel.connectionStatus !== "connected") pending = setTimeout(say, 15000, LOST);
    kernel.statusChanged.connect((_, status) => {
      // A restarted kernel knows nothing of this page's widgets.
      if (["restarting", "autorestarting", "dead"].includes(status)) {
        say(DEAD);
        freeKernel();
      }
    });
    kernel.iopubMessage.connect((_, { header, content }) => {
      if (header.msg_type === "error") say(`Something went wrong: ${content.ename}: ${content.evalue}`);
    });
  }

  // Voila would draw each output at once. Its renderer then looks for the widget's model for two seconds, and if the
  // models arrive during its last pause, it gives up for good. So outputs are drawn here, once every model is there.
  async function draw(manager) {
    if (!manager.restoredStatus) await new Promise((resolve) => manager.restored.connect(resolve));
    for (const script of document.querySelectorAll(".output > script")) {
      const output = { ...JSON.parse(script.textContent), trusted: true };
      const renderer = manager.rendermime.createRenderer(manager.rendermime.preferredMimeType(output.data, "any"));
      renderer.addClass("jp-OutputArea-output");
      renderer.constructor.attach(renderer, script.parentElement);
      renderer.renderModel(output).then(() => renderer.node.closest(".slot").classList.remove("waiting"));
      script.remove();
    }
  }

  window.tutorPage = {
    leave: freeKernel,
    stopped: () => say(DEAD),
    // The script that calls this follows the <template> that holds the cell's output.
    fill(number) {
      const slot = document.getElementById(`slot-${number}`);
      slot.append(document.currentScript.previousElementSibling.content);
      slot.classList.toggle("waiting", slot.querySelector(".output") !== null);
    },
  };
  window.voila_heartbeat = () => {};

  addEventListener("load", function find() {
    if (!window.jupyterapp) setTimeout(find, 50);
    else if (window.jupyterapp.widgetManager) {
      watch(window.jupyterapp.widgetManager.kernel);
      draw(window.jupyterapp.widgetManager);
    } else say(DEAD);
  });
  addEventListener("pagehide", freeKernel);
  addEventListener("pageshow", (event) => event.persisted && location.reload());
})();
