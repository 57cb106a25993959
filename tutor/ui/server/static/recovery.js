// Watches over a published page. What a reload can mend is reloaded, since activities resume from the browser's store;
// for the rest, a banner says what to do.

function watchOver({ seatUrl, isDrawn, onDrawn }) {
  const SAY = {
    away: "The tutor cannot be reached. This page will carry on by itself when it is back. If the tutor was stopped, start it again.",
    slow: "This page is taking a long time. You can wait, or reload it: your work is kept.",
    broken: "This page has stopped working. Reload it, and if that does not help, tell whoever runs this course.",
  };
  const MOST_RELOADS = 3;
  // In seconds.
  const ASK_EVERY = 5;
  const RECONNECT_EVERY = 10;
  const AWAY_AFTER = 3;
  const STAYED_AFTER = 3;
  const SLOW_AFTER = 30;
  const GIVE_UP_AFTER = 120;
  const HEALTHY_AFTER = 10;

  const banner = document.querySelector(".banner");
  let kernel = null;
  let drawn = false;
  let broken = false; // only a reload will help
  let reachable = true;
  let leaving = false;
  let leftAt = 0;
  let asking = false;
  let awaitingAnswer = false;
  let nextReconnection = 0;
  let mishap = ""; // the last error in a callback
  // Seconds for which each has been so. A hidden page may not draw, so its time does not count.
  const spent = { undrawn: 0, drawn: 0, unanswered: 0, cutOff: 0, unasked: 0 };

  const connected = () => kernel?.connectionStatus === "connected";
  const reloads = () => visitMemory.read("reloads") ?? 0;

  function trouble() {
    if (leaving) return "";
    if (spent.cutOff >= AWAY_AFTER) return SAY.away;
    if (broken) return reloads() >= MOST_RELOADS ? SAY.broken : "";
    if (Math.max(spent.undrawn, spent.unanswered) >= SLOW_AFTER) return SAY.slow;
    return mishap;
  }

  function show() {
    const text = trouble();
    const line = banner.querySelector("span");
    if (line.textContent !== text) line.textContent = text;
    banner.hidden = !text;
    // With no server, a reload would leave the browser's own error page, which does not come back.
    banner.querySelector("button").hidden = text === SAY.away;
  }

  // Asking keeps the seat, and tells whether the server, the kernel and the line to it are still there.
  async function ask() {
    if (asking || leaving) return;
    [asking, spent.unasked] = [true, 0];
    const wasConnected = connected();
    try {
      const answer = await fetch(seatUrl, { redirect: "manual", signal: AbortSignal.timeout(20000) });
      reachable = answer.status < 500; // A proxy answers for a server that is down.
      if (answer.ok) mendLine((await answer.json()).connections === 0 && wasConnected);
      else if (reachable) broken = true;
    } catch {
      reachable = false;
    }
    asking = false;
    // A forgotten tab takes no seat until someone looks at it.
    if (broken && reachable && !leaving && !document.hidden && reloads() < MOST_RELOADS) {
      visitMemory.write("reloads", reloads() + 1);
      leave();
      location.reload();
    }
    show();
  }

  // Jupyter's own retries grow far apart and then stop, and a browser may not notice that a line has gone dead.
  function mendLine(dead) {
    const needed = connected() ? dead : drawn;
    if (!needed || broken || performance.now() < nextReconnection) return;
    nextReconnection = performance.now() + RECONNECT_EVERY * 1000;
    kernel.reconnect().catch(() => {});
  }

  function leave() {
    [leaving, leftAt] = [true, performance.now()];
  }

  function fail() {
    broken = true;
    ask();
  }

  function tick() {
    if (!document.hidden) {
      if (!drawn && isDrawn()) {
        drawn = true;
        onDrawn();
      }
      const delivered = document.readyState !== "loading"; // A notebook's cells may rightly take any time.
      spent.undrawn = delivered && !drawn ? spent.undrawn + 1 : 0;
      spent.drawn = drawn && !broken ? spent.drawn + 1 : 0;
      spent.unanswered = awaitingAnswer ? spent.unanswered + 1 : 0;
    }
    const cutOff = !reachable || (drawn && !broken && !connected());
    spent.cutOff = cutOff ? spent.cutOff + 1 : 0;
    spent.unasked += 1;
    if (spent.drawn === HEALTHY_AFTER && reloads()) visitMemory.write("reloads", 0);
    if (spent.undrawn >= GIVE_UP_AFTER || document.querySelector(".slot .jupyter-widgets-error-widget")) broken = true;
    const urgent = cutOff || (broken && reloads() < MOST_RELOADS && !document.hidden);
    if (urgent || spent.unasked >= ASK_EVERY) ask();
    show();
  }

  function watchKernel(connection) {
    kernel = connection;
    let wasConnected = connected();
    kernel.connectionStatusChanged.connect(() => {
      const cut = wasConnected && !connected();
      wasConnected = connected();
      // What was on its way over a broken line may be lost: the widgets' states, a click, or its answer.
      const lost = drawn || isDrawn() ? cut && awaitingAnswer : !connected();
      if (lost) fail();
      else if (connected()) nextReconnection = 0;
      else ask();
    });
    kernel.disposed.connect(() => (broken = true));
    kernel.anyMessage.connect((_, { direction, msg }) => {
      if (direction === "send") awaitingAnswer ||= msg.header.msg_type === "comm_msg";
      else if (msg.content.execution_state === "idle") awaitingAnswer = false;
      else if (msg.header.msg_type === "error") {
        mishap = `Something went wrong: ${msg.content.ename}: ${msg.content.evalue}`;
        show();
      }
    });
  }

  addEventListener("error", ({ target }) => target.src?.startsWith(location.origin) && target.matches("script") && fail(), true);
  addEventListener("online", ask);
  document.addEventListener("visibilitychange", () => document.hidden || ask());
  // Voila gives the seat up as soon as the reader follows a link, and a reload then would cancel the link.
  // But a link may lead nowhere, or be stopped: a reader who turns to an activity again has stayed.
  addEventListener("beforeunload", leave);
  addEventListener("pointerdown", ({ target }) => {
    const stayed = leaving && performance.now() - leftAt > STAYED_AFTER * 1000;
    if (!stayed || !target.closest(".slot") || target.closest("a")) return;
    leaving = false;
    ask();
  }, true);
  setInterval(tick, 1000);
  ask();

  return { fail, watchKernel, leave };
}
