// Making what is drawn fit the screen.

/** A list that shows as many items as there is room for, and a button that turns to the next of them. */
function paged(spec, items) {
  const more = el("button.more");
  const box = el("div.paged", el(spec, items), more);
  more.onclick = () => {
    box.dataset.from = (items.findLastIndex((item) => !item.hidden) + 1) % items.length;
    fit();
  };
  return box;
}

const overflows = (box) => box.scrollHeight > box.clientHeight + 1;

/** Nobody scrolls from across a room. So lists are cut into pages, and words marked `fits` shrink and are then cut short. */
function fit() {
  for (const box of document.querySelectorAll(".paged")) turnPage(box);
  for (const words of document.querySelectorAll(".fits")) {
    const box = words.parentElement;
    const set = (name, value) => words.style.setProperty(name, value);
    set("--lines", "none");
    for (let step = 0; step <= 6 && (!step || overflows(box)); step++) set("--shrink", 0.88 ** step);
    for (let lines = 20; lines && overflows(box); lines--) set("--lines", lines);
  }
}

function turnPage(box) {
  const [list, more] = box.children;
  const items = [...list.children];
  const from = Number(box.dataset.from ?? 0);
  items.forEach((item, place) => (item.hidden = place < from));
  more.hidden = !from;
  more.textContent = "Back to the start";
  for (let end = items.length - 1; end > from && overflows(list); end--) {
    items[end].hidden = true;
    more.hidden = false;
    more.textContent = `${items.length - end} more`;
  }
}

