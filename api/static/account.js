// Who is signed in, and the way to sign out.

import session from "/session.js";
import { button } from "./dom.js";
import { saved } from "./saved.js";

/** The name that this browser's token gives its labels. Null where the service asks for no token. */
export const signedInAs = session.name;
export const isOwner = session.owner;

document.body.classList.toggle("rater", !isOwner);

if (signedInAs) {
  // Every tab shares the cookie, so a tab that was opened under another token must reload.
  saved.set("signed-in", signedInAs);
  const check = () => saved.get("signed-in") === signedInAs || location.reload();
  addEventListener("storage", check);
  addEventListener("pageshow", check);
  document.querySelector(".bar").append(button(".sign-out", signOut, "Sign out"));
}

async function signOut() {
  await fetch("/logout", { method: "POST" });
  saved.remove("signed-in"); // only now, or the other tabs would reload with the cookie
  location.assign("/login");
}
