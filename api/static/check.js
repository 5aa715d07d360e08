// The run check's panel: how many replies are left, why, and what is known so far.

import * as api from "./api.js";
import { button, byId, el, fill } from "./dom.js";
import { count } from "./words.js";

export const events = new EventTarget();

let settings;
let latest = null;
let asked = 0;
const dismissed = new Set();

export const current = () => latest;

export function useSettings(chosen) {
  settings = chosen;
  latest = null;
  show();
  refresh();
}

export async function refresh() {
  const request = ++asked;
  if (settings.queue !== "run") return;
  const answer = await api.check(settings).catch(() => null); // the next refresh makes up for it
  if (!answer || request !== asked) return;
  latest = answer;
  show();
  events.dispatchEvent(new Event("change"));
}

/** The same warning with other figures stays dismissed. */
const kindOf = (warning) => warning.replace(/[\d,]+/g, "");

function show() {
  const reading = latest && !latest.finished;
  const left = reading && `About ${latest.left.toLocaleString("en")} left`;
  fill(byId("left"), left);
  fill(byId("check"), reading && [
    el("h2", el("b", left), el("bdi", latest.run)),
    el("progress", { max: latest.read + latest.left, value: latest.read, "aria-label": `${count(latest.read, "reply", "replies")} read` }),
    el("p.statement", latest.statement),
    el("p", latest.why),
    settings.kind === "model" && el("p", "A model’s labels do not count toward the check."),
  ]);
  const warnings = (reading ? latest.warnings : []).filter((each) => !dismissed.has(kindOf(each)));
  const dismiss = (warning) => (dismissed.add(kindOf(warning)), show(), byId("page").focus({ preventScroll: true }));
  const fresh = el("div", warnings.map((each) => el("div.notice.wait", el("p", each), button(".plain", () => dismiss(each), "Dismiss"))));
  // Redraw only on a change, or a screen reader would repeat the alert.
  if (fresh.textContent !== byId("warnings").textContent) fill(byId("warnings"), [...fresh.children]);
}
