// The import page: gathers files, shows the service's dry run, and imports them on request.

import { byId, el, fill, say } from "./dom.js";
import { doneView, foundView, problemView } from "./upload-views.js";

// The text files are those that SillyTavern saves for a message's attachments.
const WORTH_SENDING = /\.(jsonl|ndjson|json|png|charx|csv|tsv|xlsx)$|(^|\/)(user\/files\/[^/]+|\d{13}_\d+)\.txt$/i;
// A folder's old copies, pictures and keys never leave the browser.
const NEVER_SENT = /\/(\.|(backups|thumbnails|backgrounds|vectors|extensions)\/|(secrets|settings)\.json$)/i;

/** Each file or folder by its name: a list of `{path, file}`. */
const chosen = new Map();
/** Counts requests, so that a slow answer never replaces a newer one. */
let latest = 0;

function formData(more) {
  const data = new FormData();
  for (const [name, files] of chosen) {
    const field = name.endsWith("/") ? "in_folder" : /\.ya?ml$/i.test(name) ? "mapping" : "file";
    for (const { path, file } of files) data.append(field, file, path);
  }
  for (const [name, value] of [...new FormData(byId("options")), ...more]) {
    for (const line of value.split("\n")) if (line.trim()) data.append(name, line.trim());
  }
  return data;
}

/** The answer, or null if it failed or is out of date. */
async function send(doing, more) {
  const mine = ++latest;
  say(doing);
  for (const control of byId("result").querySelectorAll("button")) control.disabled = true;
  let response, answer;
  try {
    response = await fetch("/v1/uploads", { method: "POST", body: formData(more) });
    answer = await response.json();
  } catch {
    answer = { detail: "The service cannot be reached, or a file has changed since it was chosen. Choose it again." };
    response = null;
  }
  if (mine !== latest) return null;
  say("");
  if (response?.status === 401) location.assign("/login");
  if (response?.ok) return answer;
  if (/--(map|answer|cut|dates|sheet|encoding|run)\b|another run/.test(answer.detail)) byId("more").open = true;
  fill(byId("result"), problemView(answer.detail));
  return null;
}

async function preview() {
  const chip = ([name, files]) =>
    el(
      "li",
      el("bdi", name.endsWith("/") ? `${name} (${files.length})` : name),
      el("button", { type: "button", "aria-label": `Remove ${name}`, click: () => chosen.delete(name) && preview() }, "×"),
    );
  fill(byId("chosen"), [...chosen].map(chip));
  byId("options").hidden = !chosen.size;
  if (!chosen.size) {
    latest++;
    say("");
    return fill(byId("result"));
  }
  const found = await send("Reading…", [["dry_run", "true"]]);
  if (found) fill(byId("result"), foundView(found, store));
}

/** `rubrics` is null to import without grading, and empty for each item's own. */
async function store(rubrics) {
  const grading = rubrics ? [["grade", "true"], ...rubrics.map((name) => ["rubric", name])] : [];
  const stored = await send("Importing…", grading);
  if (!stored) return;
  chosen.clear();
  byId("options").reset();
  await preview();
  const mine = latest;
  let state = stored.status === "queued" ? { status: "queued", done: 0, total: 0 } : null;
  const { nodes, update } = doneView(stored);
  fill(byId("result"), nodes);
  update(state);
  say("Imported.");
  while (["queued", "grading"].includes(state?.status) && mine === latest) {
    await new Promise((resolve) => setTimeout(resolve, 700));
    const answer = await fetch(`/v1/runs/${encodeURIComponent(stored.id)}`).catch(() => null);
    if (answer?.ok) update((state = await answer.json()));
  }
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
  preview();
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
byId("options").addEventListener("change", preview);
byId("options").addEventListener("submit", (event) => event.preventDefault());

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
