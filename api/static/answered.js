// The replies that were answered in this tab, for undo and reveal.

import { thisTab } from "./saved.js";

const MOST = 20;

const all = () => thisTab.get("answered") ?? [];

export const last = () => all().at(-1);
export const add = (entry) => thisTab.set("answered", [...all(), entry].slice(-MOST));
export const removeLast = () => thisTab.set("answered", all().slice(0, -1));
export const keepOnlyBy = (rater) => thisTab.set("answered", all().filter((entry) => entry.rater === rater));
