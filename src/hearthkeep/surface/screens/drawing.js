// What screens are drawn with. Text is only ever appended as text, so no result can become markup.

const nodes = (...children) => children.flat(Infinity).filter((child) => child || child === 0);

/** `el("p.soft", "words")`. Children may be lists, and those that are false or empty are left out. */
function el(spec, ...children) {
  const [name, ...classes] = spec.split(".").filter(Boolean);
  const element = document.createElement(name);
  element.classList.add(...classes);
  element.append(...nodes(children));
  return element;
}

function svg(name, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [attribute, value] of Object.entries(attributes)) element.setAttribute(attribute, value);
  element.append(...nodes(children));
  return element;
}

const RING = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18Z";
const ICONS = {
  alert: "M12 4 2.5 20h19ZM12 10v4.5M12 17.3v.2",
  check: "m5 12.5 4.5 4.5L19 7.5",
  clock: `${RING}M12 7.5V12l3 2`,
  cross: "m6.5 6.5 11 11m0-11-11 11",
  heart: "M12 20S4 15 4 9.5A4.2 4.2 0 0 1 12 7.5a4.2 4.2 0 0 1 8 2C20 15 12 20 12 20Z",
  home: "M4 11 12 4l8 7v9H4ZM10 20v-5h4v5",
  lock: "M6 11h12v9H6ZM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  mail: "M3.5 6h17v12h-17Zm0 .5 8.5 7 8.5-7",
  question: "M8.5 9a3.5 3.5 0 1 1 5.3 3c-1.2.7-1.8 1.4-1.8 2.8M12 18.8v.2",
  search: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13Zm5 11.5L20 20",
  spark: "M12 3.5 14 10l6.5 2-6.5 2-2 6.5-2-6.5-6.5-2L10 10Z",
  star: "m12 3 2.7 5.8 6.3.8-4.6 4.4 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.6l6.3-.8Z",
  stop: `${RING}M5.7 5.7l12.6 12.6`,
};
const icon = (name) => svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d: ICONS[name] }));

const hearth = () =>
  svg(
    "svg",
    { class: "hearth", viewBox: "0 0 32 32", role: "img", "aria-label": "Hearthkeep" },
    svg("path", { d: "M16 2 3 13v14a3 3 0 0 0 3 3h20a3 3 0 0 0 3-3V13Z", fill: "#b4451f" }),
    svg("path", { d: "M16 11c1 4 6 6 6 10.5a6 5.5 0 0 1-12 0c0-2 1-3.5 2.5-4.5.3 1.5 1 2 1.5 2.2C13.5 16 14 13 16 11Z", fill: "#ffe2b8" }),
  );

/** A `tone` is good, wary or bad. */
const tag = (text, tone = "", picture = null) => el(`span.tag.${tone}`, picture && icon(picture), text);
const badge = (picture, tone = "") => el(`span.badge.${tone}`, icon(picture));
const heading = (title, ...beside) => el("header", hearth(), el("h1", title), ...beside);
const notice = (picture, title, words) => el("div.notice", badge(picture), el("h1", title), el("p.soft.fits", words));

/** An initial, in a colour that is the same for a name on every screen. */
function portrait(name) {
  const letters = [...name.trim()];
  const face = el("span.badge.portrait", letters[0]?.toUpperCase());
  face.style.setProperty("--hue", letters.reduce((sum, letter) => (sum * 31 + letter.codePointAt(0)) % 360, 7));
  face.ariaHidden = true;
  return face;
}
