// The import page: gathers files, shows the service's dry run, and imports them on request.

import { ask } from "./connection.js";
import { byId, el, fill, say } from "./dom.js";
import { foundView, headline, problemView, storedView } from "./upload-views.js";

// The text files are those that SillyTavern saves for a message's attachments.
const WORTH_SENDING = /\.(jsonl|ndjson|json|png|charx|csv|tsv|xlsx)$|(^|\/)(user\/files\/[^/]+|\d{13}_\d+)\.txt$/i;
// A folder's old copies, pictures and keys never leave the browser.
const NEVER_SENT = /\/(\.|(backups|thumbnails|backgrounds|vectors|extensions)\/|(secrets|settings)\.json$)/i;

/** Each file or folder by its name: a list of `{path, file}`. */
const chosen = new Map();
const form = byId("options");
/** `latest` counts requests, so that a slow answer never replaces a newer one. */
const state = { latest: 0, warnings: [], ticked: null };

function formData(more) {
  const data = new FormData();
  for (const [name, files] of chosen) {
    const field = name.endsWith("/") ? "in_folder" : /\.ya?ml$/i.test(name) ? "mapping" : "file";
    for (const { path, file } of files) data.append(field, file, path);
  }
  // Naming a judge has the files graded, so only "Import and grade" sends one.
  const options = [...new FormData(form)].filter(([name]) => name !== "judge");
  for (const [name, value] of [...options, ...more]) {
    for (const line of value.split("\n")) if (line.trim()) data.append(name, line.trim());
  }
  return data;
}

function enable(on) {
  byId("store").disabled = !on;
  byId("grade").disabled = !on || state.ticked?.length === 0;
}

/** The answer, or null if it failed or is out of date. */
async function send(more) {
  const mine = ++state.latest;
  const options = { method: "POST", body: formData(more), signal: null }; // a large file may take minutes
  const answer = await ask("/v1/uploads", null, options).catch((problem) => ({ problem }));
  if (mine !== state.latest) return null;
  if (!answer.problem) return answer;
  const { message, status } = answer.problem;
  if (/--(map|answer|cut|dates|sheet|encoding)\b/.test(message)) byId("more").open = true;
  say("These files cannot be imported yet.");
  fill(byId("result"), problemView(status ? message : "The files could not be sent. If one has changed since you chose it, choose it again."));
  enable(true);
  return null;
}

async function preview() {
  const found = await send([["dry_run", "true"]]);
  if (!found) return;
  state.warnings = found.warnings;
  form.elements.name.placeholder = found.run;
  say(headline(found));
  fill(byId("result"), foundView(found, state.ticked));
  enable(found.items > 0);
}

function showChosen() {
  const chip = ([name, files]) =>
    el(
      "li",
      el("bdi", name.endsWith("/") ? `${name} (${files.length})` : name),
      el("button", { type: "button", "aria-label": `Remove ${name}`, click: () => chosen.delete(name) && showChosen() }, "×"),
    );
  fill(byId("chosen"), [...chosen].map(chip));
  fill(byId("result"));
  form.hidden = !chosen.size;
  state.latest++;
  state.ticked = null;
  enable(false);
  say("Reading the files…");
  if (chosen.size) preview();
}

async function store(more) {
  enable(false);
  say("Importing…");
  const stored = await send(more);
  if (!stored) return;
  const next = `/result?${new URLSearchParams({ run: stored.id })}`;
  if (stored.warnings.every((each) => state.warnings.includes(each))) return location.assign(next);
  chosen.clear();
  showChosen();
  fill(byId("result"), storedView(stored, next));
}

function noteTicks() {
  const boxes = [...byId("result").querySelectorAll(".picks input")];
  const changed = boxes.some((box) => box.checked !== "usual" in box.dataset);
  state.ticked = changed ? boxes.filter((box) => box.checked).map((box) => box.value) : null;
  enable(true);
}

async function addSample() {
  const response = await fetch("/sample.jsonl");
  add([{ path: "sample.jsonl", file: await response.blob() }]);
}

function add(files) {
  const added = new Map();
  for (const each of files) {
    const folder = each.path.match(/^[^/]*\//)?.[0];
    const group = added.get(folder ?? each.path) ?? [];
    if (!folder || (WORTH_SENDING.test(each.path) && !NEVER_SENT.test(each.path))) group.push(each);
    added.set(folder ?? each.path, group);
  }
  for (const [name, group] of added) chosen.set(name, group);
  showChosen();
}

async function filesIn(entry) {
  if (entry.isFile) return [{ path: entry.fullPath.slice(1), file: await new Promise((...then) => entry.file(...then)) }];
  const reader = entry.createReader();
  const files = [];
  for (let some; (some = await new Promise((...then) => reader.readEntries(...then))).length; ) {
    for (const child of some) files.push(...(await filesIn(child)));
  }
  return files;
}

for (const input of [byId("files"), byId("folder")]) {
  input.addEventListener("change", () => {
    add([...input.files].map((file) => ({ path: file.webkitRelativePath || file.name, file })));
    input.value = "";
  });
}
form.addEventListener("change", ({ target }) => target.name === "judge" || preview());
form.addEventListener("submit", (event) => event.preventDefault());
byId("result").addEventListener("change", noteTicks);
byId("store").addEventListener("click", () => store([]));
byId("grade").addEventListener("click", () => store([["judge", form.elements.judge.value], ...(state.ticked ?? []).map((name) => ["rubric", name])]));
if (new URLSearchParams(location.search).has("sample")) addSample();

addEventListener("dragover", (event) => {
  if (!event.dataTransfer.types.includes("Files")) return;
  event.preventDefault();
  document.body.classList.add("dragging");
});
addEventListener("dragleave", (event) => event.relatedTarget || document.body.classList.remove("dragging"));
addEventListener("drop", async (event) => {
  document.body.classList.remove("dragging");
  // Read the entries now: they are gone after the first `await`.
  const dropped = [...event.dataTransfer.items].filter((item) => item.kind === "file").map((item) => [item.webkitGetAsEntry(), item.getAsFile()]);
  if (!dropped.length) return;
  event.preventDefault();
  try {
    add((await Promise.all(dropped.map(([entry, file]) => (entry?.isDirectory ? filesIn(entry) : { path: file.name, file })))).flat());
  } catch {
    fill(byId("result"), problemView("The browser could not read that folder. Try “Choose a folder”."));
  }
});
