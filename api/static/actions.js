// Sends the forms that controls.html makes. Each is one call to the service, and then a fresh page.

import { ask } from "./connection.js";
import { fill } from "./dom.js";
import { sentence } from "./words.js";

addEventListener("submit", async (event) => {
  const form = event.target;
  const { call, body, then, confirm: question } = form.dataset;
  if (!call) return;
  event.preventDefault();
  if (question && !confirm(question)) return;
  const [method, path] = call.split(" ");
  const [button, trouble] = ["button", ".trouble"].map((selector) => form.querySelector(selector));
  button.disabled = true;
  fill(trouble);
  try {
    await ask(path, { ...JSON.parse(body), ...Object.fromEntries(new FormData(form)) }, { method });
    if (then) location.assign(then);
    else location.reload();
  } catch (problem) {
    button.disabled = false;
    fill(trouble, sentence(problem.message));
  }
});
