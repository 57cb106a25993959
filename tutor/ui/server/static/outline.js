// A long lesson's outline: a rail beside the page where there is room, and else a bar along the top once the page is scrolled.

function showOutline(main) {
  const LEAST_SECTIONS = 4;
  const headings = [...main.querySelectorAll(":scope > .prose h2")];
  if (headings.length < LEAST_SECTIONS) return;
  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const titles = headings.map((heading) => heading.textContent.replace(/¶$/, "").trim());

  const nav = make("nav", { className: "outline" });
  nav.setAttribute("aria-label", "On this page");
  const toggle = make("button", { type: "button" });
  const [count, here, list] = [make("small"), make("span"), make("ol")];
  const links = headings.map((heading, i) => make("a", { href: `#${heading.id}`, textContent: titles[i] }));
  for (const link of links) list.appendChild(make("li")).append(link);
  toggle.append(count, here);
  nav.append(toggle, list);
  main.before(nav);

  const isOpen = () => toggle.getAttribute("aria-expanded") === "true";
  const open = (wanted) => toggle.setAttribute("aria-expanded", wanted);
  open(false);
  toggle.addEventListener("click", () => open(!isOpen()));
  addEventListener("pointerdown", ({ target }) => nav.contains(target) || open(false), true);
  nav.addEventListener("focusout", ({ relatedTarget }) => relatedTarget && !nav.contains(relatedTarget) && open(false));
  nav.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    open(false);
    toggle.focus();
  });

  // The last sections may be too short to reach the top, so a chosen one stays current until the page is scrolled.
  let chosen = null;
  links.forEach((link, i) =>
    link.addEventListener("click", (event) => {
      event.preventDefault(); // A new entry in the history would lose the place that a reload returns to.
      open(false);
      headings[i].tabIndex = -1;
      headings[i].focus({ preventScroll: true });
      headings[i].scrollIntoView();
      chosen = { section: i, at: scrollY };
      follow();
    }),
  );

  function sectionInView() {
    if (chosen?.at === scrollY) return chosen.section;
    const atEnd = scrollY > 0 && scrollY + innerHeight >= document.documentElement.scrollHeight - 2;
    const line = atEnd ? innerHeight : innerHeight / 3;
    return headings.filter((heading) => heading.getBoundingClientRect().top < line).length - 1;
  }

  let shown;
  function follow() {
    nav.classList.toggle("scrolled", scrollY > 120);
    const current = sectionInView();
    if (current === shown) return;
    shown = current;
    count.textContent = current < 0 ? "" : `${current + 1} of ${headings.length}`;
    here.textContent = titles[current] ?? "On this page";
    nav.style.setProperty("--read", `${(100 * (current + 1)) / headings.length}%`);
    links.forEach((link, i) => link.setAttribute("aria-current", i === current ? "location" : "false"));
  }

  addEventListener("scroll", follow, { passive: true });
  new ResizeObserver(follow).observe(main);
}
