// Sending a file. The answer is shown in place, so the file stays chosen after a preview, and progress can be shown.

const form = document.querySelector("form[data-upload]");
const outcome = document.getElementById("outcome");
const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
const trouble = (textContent) => make("p", { className: "banner problem", role: "alert", textContent });
const show = (busy, ...parts) => {
  for (const button of form.querySelectorAll("button")) button.disabled = busy;
  outcome.replaceChildren(...parts);
  outcome.hidden = false;
  outcome.focus();
};

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const fields = new FormData(form, event.submitter);
  if (fields.get("file").size > Number(form.dataset.upload)) {
    return show(false, trouble("That file is too large to send. Unpack it, and choose the files in it one at a time."));
  }
  const request = new XMLHttpRequest();
  const status = make("p", { textContent: "Sending the file…", role: "status" });
  const bar = make("progress", { ariaLabel: "How much has been sent" });
  request.upload.onprogress = ({ loaded, total }) => Object.assign(bar, { max: total, value: loaded });
  request.upload.onload = () => {
    status.textContent = "Reading the file. A large one takes a while.";
    bar.remove();
  };
  request.onerror = () => show(false, trouble("The connection was lost. Try again: nothing will be added twice."));
  request.onload = () => {
    if (request.responseURL !== form.action) return location.assign(request.responseURL);
    const problem = request.response?.querySelector(".banner.problem");
    const answer = problem ? [problem] : (request.response?.getElementById("outcome")?.children ?? []);
    if (problem) form.querySelector("details").open = true;
    show(false, ...(answer.length ? answer : [trouble("That did not finish. Try again: nothing will be added twice.")]));
    refresh();
  };
  request.open("POST", form.action);
  request.responseType = "document";
  request.send(fields);
  show(true, status, bar);
});
