// A classic script in the head, so that the saved theme is in place before the first paint.
try {
  const theme = JSON.parse(localStorage.getItem("secondreader.theme"));
  if (theme === "light" || theme === "dark") document.documentElement.dataset.theme = theme;
} catch {
  // Storage is off: the system's theme applies.
}
