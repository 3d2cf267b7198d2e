// Counts, days and times, in words.

const counted = (count, one, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;
const upperFirst = (text) => text.charAt(0).toUpperCase() + text.slice(1);

// Results give times on the household's clock, which are shown as they stand, wherever the device is.
const dateOf = (iso) => new Date(`${iso.slice(0, 10)}T00:00Z`);
const named = (iso, parts) => dateOf(iso).toLocaleDateString("en-US", { ...parts, timeZone: "UTC" });
const shortDay = (iso) => `${dateOf(iso).getUTCDate()} ${named(iso, { month: "short" })}`;

function day(iso) {
  const year = dateOf(iso).getUTCFullYear();
  return year === new Date().getFullYear() ? `${named(iso, { weekday: "short" })} ${shortDay(iso)}` : `${shortDay(iso)} ${year}`;
}

function clock(iso) {
  const hour = Number(iso.slice(11, 13));
  return `${hour % 12 || 12}:${iso.slice(14, 16)}\u00a0${hour < 12 ? "am" : "pm"}`;
}

const moment = (iso) => `${day(iso)}, ${clock(iso)}`;
