// Small comforts. Every page works without them.

const REFRESH_MS = 3000;
const TYPING_MS = 250;

function refresh() {
  if (!document.hidden) document.getElementById("live")?.dispatchEvent(new Event("refresh"));
}
setInterval(refresh, REFRESH_MS);
document.addEventListener("visibilitychange", refresh);
window.addEventListener("pageshow", (event) => event.persisted && refresh());

for (const form of document.querySelectorAll("form[data-live]")) {
  let waiting;
  form.addEventListener("input", () => {
    clearTimeout(waiting);
    waiting = setTimeout(refresh, TYPING_MS);
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    refresh();
  });
}

for (const button of document.querySelectorAll("button[data-copy]")) {
  button.hidden = false;
  button.addEventListener("click", async () => {
    const text = button.parentElement.querySelector("pre");
    getSelection().selectAllChildren(text);
    // Over plain HTTP on a home network, there is only the older way.
    if (navigator.clipboard) await navigator.clipboard.writeText(text.textContent);
    else document.execCommand("copy");
    button.textContent = "Copied";
  });
}

for (const select of document.querySelectorAll("[data-own-timezone] select")) {
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  if ([...select.options].some((option) => option.value === zone)) select.value = zone;
}

for (const button of document.querySelectorAll("button[data-print]")) {
  button.hidden = false;
  button.addEventListener("click", () => window.print());
}
