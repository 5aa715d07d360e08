// The hand editor. It shows the chosen version's wording, unless it holds an edit, which survives a reload.

import { byId, fill } from "./dom.js";
import { saved } from "./saved.js";

export function editorFor(rubric) {
  const [area, key] = [byId("wording"), `edit.${rubric}`];
  let shown = null;

  function draw() {
    const edit = saved.get(key);
    const text = edit?.text ?? shown.wording;
    if (area.value !== text) area.value = text;
    fill(byId("editing"), edit ? `Your edit of version ${edit.from}, which you have not tried yet` : `The wording of version ${shown.number}`);
    byId("discard").hidden = !edit;
  }

  area.addEventListener("input", () => {
    if (area.value === shown.wording) saved.remove(key);
    else saved.set(key, { text: area.value, from: saved.get(key)?.from ?? shown.number });
    draw();
  });
  byId("discard").addEventListener("click", () => {
    saved.remove(key);
    draw();
  });

  return {
    text: () => area.value,
    show(version) {
      shown = version;
      draw();
    },
    /** A try has kept this text as a version. What was typed since is still an edit. */
    kept: (text) => saved.get(key)?.text === text && saved.remove(key),
  };
}
