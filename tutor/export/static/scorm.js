// What an LMS launches: it shows the course in a frame, and keeps the LMS and the browser's store in step (SCORM 1.2).
// The suspend data is its format's number and a colon, then a short code for each exercise solved.

const config = JSON.parse(document.getElementById("tutor-config").textContent);
const siteRoot = new URL(config.root, location.href).href;
const frame = document.querySelector("iframe");
const SUSPEND_FORMAT = "1:";
const LONGEST_LOCATION = 255;

function findLms() {
  for (const start of [window, attempt(() => window.top.opener)]) {
    for (let at = start; at; at = at === at.parent ? null : at.parent) {
      const api = attempt(() => at.API);
      if (api) return api;
    }
  }
  return null;
}

function showBanner(text) {
  Object.assign(document.querySelector(".banner"), { hidden: false, textContent: text });
}

function timeSpent() {
  const seconds = Math.floor(performance.now() / 1000);
  return [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60].map((n) => String(n).padStart(2, "0")).join(":");
}

class Course {
  constructor(lms) {
    this.lms = lms;
    const suspended = this.get("cmi.suspend_data");
    const codes = suspended.startsWith(SUSPEND_FORMAT) ? suspended.slice(SUSPEND_FORMAT.length) : "";
    const earlier = new Set(codes.match(new RegExp(`.{${config.codeLength}}`, "g")));
    this.solved = new Set(Object.keys(config.exercises).filter((name) => earlier.has(config.exercises[name])));
    attempt(() => localStorage.setItem(studentKey(siteRoot), this.get("cmi.core.student_id")));
    this.store = storeFor({ course: courseHere(config, siteRoot), progress: config.progress });
  }

  get(name) {
    return String(this.lms.LMSGetValue(name) ?? "");
  }

  async solvedHere() {
    const text = await this.store.read(async (shelf) => (await shelf.contents(shelf.current(PROGRESS).id)).file.text);
    const histories = Object.entries(recordIn(text, config.progress)?.exercises ?? {});
    return histories.filter(([name, history]) => name in config.exercises && history.some(([, well]) => well)).map(([name]) => name);
  }

  /** Gives this browser what was solved on another. */
  async restore() {
    const here = new Set(await this.solvedHere());
    const exercises = Object.fromEntries([...this.solved].filter((name) => !here.has(name)).map((name) => [name, true]));
    const nothing = Object.fromEntries(config.progress.sections.map((section) => [section, {}]));
    if (Object.keys(exercises).length) await this.store.write(null, "progress", datedNow(config.progress, { ...nothing, exercises }));
  }

  async catchUp() {
    const before = this.solved.size;
    for (const name of await this.solvedHere()) this.solved.add(name);
    if (this.solved.size > before) this.report();
  }

  report() {
    if (this.finished) return;
    const total = Object.keys(config.exercises).length;
    const page = attempt(() => frame.contentWindow.location.href, "").split("#")[0];
    const values = {
      "cmi.suspend_data": SUSPEND_FORMAT + [...this.solved].map((name) => config.exercises[name]).join(""),
      "cmi.core.lesson_status": this.solved.size === total ? "completed" : "incomplete",
      "cmi.core.session_time": timeSpent(),
      "cmi.core.exit": "suspend",
    };
    if (total) {
      const score = Math.floor((this.solved.size / total) * 10000) / 100;
      Object.assign(values, { "cmi.core.score.min": 0, "cmi.core.score.max": 100, "cmi.core.score.raw": score });
    }
    const place = page.slice(siteRoot.length);
    if (page.startsWith(siteRoot) && place.length <= LONGEST_LOCATION) values["cmi.core.lesson_location"] = place;
    for (const [name, value] of Object.entries(values)) this.lms.LMSSetValue(name, String(value));
    if (String(this.lms.LMSCommit("")) !== "true") showBanner("Your score could not be sent just now. It will be sent with the next one.");
    else if (!this.unkept) document.querySelector(".banner").hidden = true;
  }

  finish() {
    if (this.finished) return;
    this.report();
    this.finished = true;
    this.lms.LMSFinish("");
  }

  async open() {
    addEventListener("pagehide", () => this.finish());
    addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
    try {
      await this.restore();
      await this.catchUp();
      this.store.listeners.add(() => this.catchUp());
    } catch {
      this.unkept = true;
      showBanner("This browser's storage is off, so your score cannot be recorded. Allow it, or open the course in a window of its own.");
    }
    const place = this.get("cmi.core.lesson_location");
    frame.addEventListener("load", () => this.report());
    frame.src = siteRoot + (config.pages.includes(place.split("?")[0]) ? place : config.frontPage);
  }
}

const lms = findLms();
if (lms && String(lms.LMSInitialize("")) === "true") new Course(lms).open();
else {
  showBanner("No learning management system answered, so your score is not being reported.");
  frame.src = siteRoot + config.frontPage;
}
