// The address says what is shown: #scores, or #trial=7&show=code&file=src/App.tsx&line=12.
const views = [...document.querySelectorAll(".view")];
const templates = [...document.querySelectorAll("template[data-first]")];
const taskView = document.getElementById("task");
const dialog = document.getElementById("enlarged");
const reportTitle = document.title;
/** The fields of an address that narrow it to one place in a panel, from the outermost in. */
const PLACES = ["round", "file", "line", "lookup", "check", "score"];

const payloadOf = (id) => document.getElementById(id)?.textContent;
const addressOf = (hash) => new URLSearchParams(hash.slice(1));
const all = (selector, parent = taskView) => [...parent.querySelectorAll(selector)];

function unpack(base64) {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).text();
}

async function fillColumn(select) {
  const trial = select.value;
  const html = await unpack(payloadOf(`trial-${trial}`));
  if (select.value !== trial) return;
  const body = select.closest(".column").querySelector(".column-body");
  // dsx wrote this markup, with all outside text escaped.
  body.innerHTML = html;
  for (const image of all("[data-image]", body)) {
    image.src = `data:image/png;base64,${payloadOf(`image-${image.dataset.image}`)}`;
  }
}

function showPanel(wanted) {
  const choices = all("[name=show]");
  const choice = choices.find(({ value }) => value === wanted) ?? choices[0];
  choice.checked = true;
  taskView.dataset.show = choice.value;
  for (const link of all("[data-keeps-aspect]")) {
    link.hash = `trial=${addressOf(link.hash).get("trial")}&show=${choice.value}`;
  }
}

/** The innermost place that the address names, within the trial's column. */
function placeIn(column, address) {
  const panel = column.querySelector(`.aspect.${taskView.dataset.show}`);
  const place = PLACES.filter((name) => address.has(name)).reduce(
    (parent, name) =>
      all(`[data-${name}]`, parent).find(({ dataset }) => dataset[name] === address.get(name)) ??
        parent,
    panel,
  );
  return place === panel ? undefined : place;
}

/** Sets the trial beside the same repeat of the other arms, or beside those that `with` names. */
async function showTask(address) {
  const trial = address.get("trial");
  const template = templates.findLast(({ dataset }) => Number(dataset.first) <= Number(trial));
  taskView.replaceChildren(template.content.cloneNode(true));
  showPanel(address.get("show"));
  const options = all("option");
  const chosen = options.find(({ value }) => value === trial);
  const beside = options.filter(({ value }) => address.getAll("with").includes(value));
  const alike = options.filter(({ dataset }) => dataset.slot === chosen.dataset.slot);
  for (const option of [...alike, ...beside, chosen]) option.selected = true;
  chosen.closest(".column").classList.add("chosen");
  await Promise.all(all("select").map(fillColumn));
  return placeIn(chosen.closest(".column"), address);
}

/** Writes what the reader chose into the address, so that a copy of it opens the same. */
function noteChoices(select) {
  const slotOf = ({ selectedOptions: [option] }) => option.dataset.slot;
  const others = all("select").filter((other) => slotOf(other) !== slotOf(select));
  const address = new URLSearchParams([
    ["trial", select.value],
    ...others.map(({ value }) => ["with", value]),
    ["show", taskView.dataset.show],
  ]);
  history.replaceState(history.state, "", `#${address}`);
}

function showView(shown) {
  for (const view of views) view.hidden = view !== shown;
  const tab = shown === taskView ? "#tasks" : `#${shown.id}`;
  for (const link of all("nav a", document)) link.ariaCurrent = link.hash === tab ? "page" : null;
  const name = document.querySelector(shown === taskView ? "#task h1" : "nav [aria-current]");
  document.title = shown === views[0] ? reportTitle : `${name.textContent} · ${reportTitle}`;
}

function goTo(place) {
  place.closest("details")?.setAttribute("open", "");
  place.classList.add("target");
  place.tabIndex = -1;
  place.focus({ preventScroll: true });
  place.scrollIntoView({ block: place.offsetHeight > innerHeight / 2 ? "start" : "center" });
}

/** How the reader left each entry of the history, by its key. */
const leftAs = new Map();
let entry;

function leave() {
  const view = views.find(({ hidden }) => !hidden);
  const open = all("details", view).map(({ open }) => open);
  leftAs.set(entry, { top: scrollY, open, focus: all("*", view).indexOf(document.activeElement) });
}

function restore(view, { top, open, focus }) {
  all("details", view).forEach((details, index) => details.open = open[index]);
  all("*", view)[focus]?.focus({ preventScroll: true });
  scrollTo(0, top);
}

async function follow(event) {
  if (event) leave();
  if (!history.state) history.replaceState({ key: Math.random() }, "");
  const { key } = history.state;
  entry = key;
  const { hash } = location;
  const address = addressOf(hash);
  const view = payloadOf(`trial-${address.get("trial")}`)
    ? taskView
    : views.find((view) => view !== taskView && hash === `#${view.id}`);
  const place = view === taskView ? await showTask(address) : undefined;
  if (entry !== key) return;
  document.getElementById("not-found").hidden = !!view || hash.length < 2;
  const shown = view ?? views[0];
  showView(shown);
  if (place) goTo(place);
  if (leftAs.has(key)) restore(shown, leftAs.get(key));
  else if (!place) {
    scrollTo(0, 0);
    if (event) shown.querySelector("h1").focus({ preventScroll: true });
  }
}

taskView.addEventListener("change", ({ target }) => {
  if (target.name === "show") showPanel(target.value);
  else fillColumn(target);
  noteChoices(target.name === "show" ? taskView.querySelector(".chosen select") : target);
});

// An enlarged screenshot is an entry of the history, so that Back closes it and nothing else.
taskView.addEventListener("click", ({ target }) => {
  const image = target.closest("[data-enlarge]")?.querySelector("img");
  if (!image) return;
  dialog.querySelector("div").replaceChildren(image.cloneNode());
  dialog.showModal();
  history.pushState({ ...history.state, enlarged: true }, "");
});
dialog.addEventListener("click", () => dialog.close());
dialog.addEventListener("close", () => history.state?.enlarged && history.back());
addEventListener("popstate", () => dialog.close());

/** A browser may refuse storage to a page that is opened from a file. */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

const { style } = document.documentElement;
style.colorScheme = withStorage((storage) => storage.getItem("dsx-theme")) ?? "";
document.getElementById("theme").addEventListener("click", () => {
  const isDark = style.colorScheme
    ? style.colorScheme === "dark"
    : matchMedia("(prefers-color-scheme: dark)").matches;
  style.colorScheme = isDark ? "light" : "dark";
  withStorage((storage) => storage.setItem("dsx-theme", style.colorScheme));
});

history.scrollRestoration = "manual";
addEventListener("hashchange", follow);
follow();
