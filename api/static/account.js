// Who is signed in, and the way to sign out.

import session from "/session.js";
import { el } from "./dom.js";
import { saved } from "./saved.js";

/** The name that this browser's token gives its labels. Null where the service asks for no token. */
export const signedInAs = session.name;
export const isOwner = session.owner;

if (signedInAs) {
  // Every tab shares the cookie, so a tab that was opened under another token must not go on.
  saved.set("signed-in", signedInAs);
  const check = () => saved.get("signed-in") === signedInAs || location.reload();
  addEventListener("storage", check);
  addEventListener("pageshow", check);
  document.querySelector(".bar").append(
    el("form.sign-out", { method: "post", action: "/logout", submit: () => saved.remove("signed-in") }, el("button", "Sign out")));
}
