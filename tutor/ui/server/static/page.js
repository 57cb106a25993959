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

  window.tutorPage = {
    leave: freeKernel,
    stopped: () => say(DEAD),
    // The script that calls this follows the <template> that holds the cell's output.
    fill(number) {
      const slot = document.getElementById(`slot-${number}`);
      slot.append(document.currentScript.previousElementSibling.content);
      slot.classList.toggle("waiting", slot.querySelector(".output") !== null);
      const drawn = new MutationObserver(() => {
        const output = slot.querySelector(".jp-OutputArea-output");
        if (!output || (output.matches(".lm-Panel") && !output.querySelector(".lm-Widget"))) return;
        slot.classList.remove("waiting");
        drawn.disconnect();
      });
      drawn.observe(slot, { childList: true, subtree: true });
    },
  };
  window.voila_heartbeat = () => {};

  addEventListener("load", function find() {
    if (!window.jupyterapp) setTimeout(find, 50);
    else if (window.jupyterapp.widgetManager) watch(window.jupyterapp.widgetManager.kernel);
    else say(DEAD);
  });
  addEventListener("pagehide", freeKernel);
  addEventListener("pageshow", (event) => event.persisted && location.reload());
})();
