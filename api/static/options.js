// The review settings: rater, queue, rubrics and so on. They are saved in the browser, and a link can set them.
// What to review is saved for one tab only, so that the page opens on the latest run's check.

import { isOwner, signedInAs } from "./account.js";
import { byId, el, fill } from "./dom.js";
import { saved, thisTab } from "./saved.js";
import { QUEUES, count, title } from "./words.js";

const SELECTION = { queue: "run", rubrics: [], run: "", judge: "" };
const DEFAULTS = { rater: "me", kind: "human", reveal: false, keys: true };

export function loadSettings() {
  const settings = { ...DEFAULTS, ...saved.get("settings"), ...SELECTION, ...thisTab.get("selection") };
  const link = new URLSearchParams(location.search);
  // A link sets the whole selection, so saved filters are dropped.
  if (["rubric", "queue", "run"].some((name) => link.has(name))) {
    Object.assign(settings, SELECTION, link.has("rubric") && { queue: "audit", rubrics: link.getAll("rubric") });
  }
  for (const name of ["rater", "kind", "queue", "run", "judge"]) settings[name] = link.get(name)?.trim() || settings[name];
  if (!Object.hasOwn(QUEUES, settings.queue)) settings.queue = SELECTION.queue;
  if (settings.queue === "run") settings.rubrics = [];
  history.replaceState(null, "", location.pathname); // or a reload would undo later choices
  return withRater(settings);
}

// A model gets its own rater name: no rater is asked an item twice, so under the person's it would use up their audit.
// Any kind but "human" counts as a model, so that a misspelling is not taken for a person.
function withRater(settings) {
  const rater = signedInAs ?? settings.rater;
  if (settings.kind === "human") return { ...settings, rater };
  return { ...settings, kind: "model", rater: isOwner && rater === DEFAULTS.rater ? "model" : rater };
}

export function saveSettings(settings) {
  saved.set("settings", signedInAs ? { ...settings, rater: DEFAULTS.rater } : settings); // a token's name is not saved
  const { queue, rubrics, run, judge, rater, kind } = settings;
  thisTab.set("selection", { queue, rubrics, run, judge });
  const which = rubrics.length === 1 ? title(rubrics[0]) : rubrics.length ? count(rubrics.length, "rubric") : "All rubrics";
  fill(byId("chosen"), [QUEUES[queue].name, queue !== "run" && which, queue !== "audit" && run, `as ${rater}`, kind === "model" && "a model’s labels"].filter(Boolean).join(" · "));
}

function setTheme(theme) {
  saved.set("theme", theme);
  if (theme) document.documentElement.dataset.theme = theme;
  else delete document.documentElement.dataset.theme;
}

export function switchTheme() {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  setTheme((document.documentElement.dataset.theme ?? system) === "dark" ? "light" : "dark");
}

export function openOptions(settings, progress, apply) {
  const form = byId("options-form");
  const fields = form.elements;
  const choice = (type, name, value, checked, ...words) =>
    el("label.choice", el("input", { type, name, value, checked: checked && "" }), el("span", ...words));
  // A chosen value is listed even if the service no longer has it, so that it can be cleared.
  const offer = (known, chosen) => [...new Set([...(known ?? []), ...chosen])].filter(Boolean);
  const menu = (name, known, any) => {
    fill(fields[name], el("option", { value: "" }, any), offer(known, [settings[name]]).map((value) => el("option", { value }, value)));
    fields[name].value = settings[name];
  };

  fill(byId("queue-choices"), el("legend", "Queue"), Object.entries(QUEUES).map(([queue, { name, about }]) =>
    choice("radio", "queue", queue, queue === settings.queue, name, el("small", about))));
  fill(byId("rubric-choices"), offer(progress?.rubrics.map((row) => row.rubric), settings.rubrics).map((name) =>
    choice("checkbox", "rubric", name, settings.rubrics.includes(name), title(name))));
  menu("judge", progress?.judges, "Default");
  menu("run", progress?.runs, "All runs");
  fields.rater.value = settings.rater;
  fields.rater.disabled = Boolean(signedInAs);
  fields.theme.value = document.documentElement.dataset.theme ?? "";
  fields.reveal.checked = settings.reveal;
  fields.keys.checked = settings.keys;
  fields.model.checked = settings.kind === "model";

  // The audit draws from every run, or it would not be random. A run check asks about whole replies.
  form.onchange = () => {
    const checking = fields.queue.value === "run";
    fields.run.disabled = fields.queue.value === "audit";
    fields.run.options[0].text = checking ? "The latest" : "All runs";
    fields.judge.disabled = byId("rubric-choices").parentElement.disabled = checking;
  };
  form.onchange();
  form.onsubmit = () => {
    setTheme(fields.theme.value);
    apply(withRater({
      rater: fields.rater.value.trim(),
      kind: fields.model.checked ? "model" : "human",
      queue: fields.queue.value,
      rubrics: new FormData(form).getAll("rubric"),
      run: fields.run.value,
      judge: fields.judge.value,
      reveal: fields.reveal.checked,
      keys: fields.keys.checked,
    }));
  };
  byId("options").showModal();
  form.querySelector("[name=queue]:checked").focus(); // a text field would raise a phone's keyboard
}
