// The page on which games are saved for use with no network. offline-worker.js does the saving.

const config = JSON.parse(document.getElementById("tutor-config").textContent);
const rows = [...document.querySelectorAll("[data-game]")];
const say = (text) => (document.querySelector("[role=status]").textContent = text);

// A newer export may be on its way, and only its own worker can save it.
async function currentWorker() {
  const registration = await navigator.serviceWorker.register(config.root + config.offlineWorker);
  await registration.update().catch(() => {});
  const coming = registration.installing ?? registration.waiting;
  while (coming && !["activated", "redundant"].includes(coming.state)) {
    await new Promise((resolve) => coming.addEventListener("statechange", resolve, { once: true }));
  }
  return registration.active;
}

async function ask(request, game, report) {
  const { port1, port2 } = new MessageChannel();
  const known = await navigator.serviceWorker.getRegistration(config.root + config.offlineWorker);
  const controlled = known?.scope === new URL(config.root, location.href).href && known.active;
  const worker = (request !== "save" && controlled) || (await currentWorker());
  worker.postMessage({ request, game }, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => (data.saved ? resolve(data) : report(data.share))));
}

function show(saved) {
  for (const row of rows.filter((one) => !one.busy)) {
    const isSaved = saved.includes(row.dataset.game);
    row.dataset.saved = isSaved;
    row.querySelector("output").textContent = isSaved ? "✓ Saved" : "";
    Object.assign(row.querySelector("button"), { disabled: false, textContent: isSaved ? "Remove" : "Save" });
  }
}

async function change(row) {
  const [request, title] = [row.dataset.saved === "true" ? "remove" : "save", row.querySelector("a").textContent];
  row.busy = row.querySelector("button").disabled = true;
  navigator.storage?.persist?.().catch(() => {});
  const report = (share) => (row.querySelector("output").textContent = `${Math.floor(share * 99)}%`);
  const { saved, error } = await ask(request, row.dataset.game, report).catch(async () => ({ ...(await ask("list")), error: "lost" }));
  row.busy = false;
  show(saved);
  if (error === "QuotaExceededError") say(`There is no room on this device for ${title}.`);
  else if (error) say(`${title} could not be saved. Check your connection, and try again.`);
  else say(request === "save" ? `${title} now works with no network.` : `${title} is no longer saved. Your work is kept.`);
}

async function start() {
  document.querySelector(".unsaved").hidden = location.hash !== "#unsaved";
  for (const row of rows) row.querySelector("button").addEventListener("click", ({ detail }) => detail > 1 || change(row));
  try {
    show((await ask("list")).saved);
  } catch {
    say("This browser cannot save the course here. It needs an address that starts with https, outside a private window.");
  }
}

addEventListener("beforeinstallprompt", (event) => {
  const button = document.querySelector("#install");
  button.hidden = false;
  button.onclick = () => {
    button.hidden = true;
    event.prompt();
  };
});

start();
