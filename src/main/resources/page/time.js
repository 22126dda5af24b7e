const DATE = { year: "numeric", month: "2-digit", day: "2-digit" };
const STYLES = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: DATE,
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
  s: { ...DATE, hour: "numeric", minute: "2-digit" },
  S: { ...DATE, hour: "numeric", minute: "2-digit", second: "2-digit" },
};

/** Each unit with its seconds, and the count at which the next takes over. */
const UNITS = [
  ["second", 1, 60],
  ["minute", 60, 45],
  ["hour", 3600, 22],
  ["day", 86400, 26],
  ["month", 2629800, 11],
  ["year", 31557600, Infinity],
];

function relative(moment, locale) {
  const seconds = (moment - Date.now()) / 1000;
  const [unit, length] = UNITS.find(([, length, limit]) => Math.round(Math.abs(seconds) / length) < limit);
  return new Intl.RelativeTimeFormat(locale).format(Math.round(seconds / length), unit);
}

/** Words the time elements that match, each by its style in Discord's <t:…:STYLE>. */
export function showTimes(root, locale, selector = "time") {
  for (const time of root.querySelectorAll(selector)) {
    const moment = new Date(time.dateTime);
    const style = time.dataset.style;
    const words = style === "R" ? relative(moment, locale) : moment.toLocaleString(locale, STYLES[style]);
    if (time.textContent !== words) {
      time.textContent = words;
    }
  }
}
