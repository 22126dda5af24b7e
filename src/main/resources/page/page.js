import { Box } from "./box.js";
import { byId, h } from "./dom.js";
import { Log } from "./log.js";

const STOPPED = "The demo has stopped. Start it again, and this page comes back.";
const CROWDED = "The demo is open in too many tabs. Close one, and reload this page.";

const { bot, channel, members, languages } = await (await fetch("/choices")).json();
const asked = new URLSearchParams(location.search);
const firstOf = (choices, wishes) => wishes.find((wish) => choices.some(({ id }) => id === wish)) ?? choices[0].id;
const visitor = {
  as: firstOf(members, [asked.get("as")]),
  lang: firstOf(languages, [asked.get("lang"), ...navigator.languages.flatMap((tag) => [tag, tag.split("-")[0]])]),
};
const address = (what) => `/as/${visitor.as}/${visitor.lang}/${what}`;

const log = new Log(bot, act);
const box = new Box(async (line) => {
  const answer = await act("type", { line });
  log.reveal(answer);
  return Boolean(answer);
});
let events;

/** Resolves to the id of the message that answered, or says on the page why there is none. */
async function act(what, details) {
  byId("problem").textContent = "";
  try {
    const response = await fetch(address(what), { method: "POST", body: JSON.stringify(details) });
    if (response.ok) {
      return (await response.json()).message;
    }
    byId("problem").textContent = await response.text();
  } catch {
    byId("connection").textContent = STOPPED;
  }
}

/** A browser allows six connections to one server, so a tab that is out of sight gives up its own. */
function listen() {
  events?.close();
  if (document.hidden) {
    return;
  }
  events = new EventSource(address("events"));
  events.onmessage = ({ data }) => log.show(JSON.parse(data));
  events.onerror = () => {
    byId("connection").textContent = events.readyState === EventSource.CLOSED ? CROWDED : STOPPED;
  };
  // A demo that was started again may have another page, and other commands.
  events.onopen = () => byId("connection").textContent && location.reload();
}

async function become(change) {
  Object.assign(visitor, change);
  history.replaceState(null, "", `?${new URLSearchParams(visitor)}`);
  document.title = `${members.find(({ id }) => id === visitor.as).name} · Tic-tac-toe bot: a preview`;
  byId("rival").search = new URLSearchParams({ ...visitor, as: members.find(({ id }) => id !== visitor.as).id });
  byId("problem").textContent = "";
  log.clear(visitor.lang);
  listen();
  const wanted = address("commands");
  const commands = await (await fetch(wanted)).json();
  if (wanted === address("commands")) {
    box.offer(commands);
  }
}

byId("channel").textContent = channel;
for (const { id, name } of members) {
  const radio = h("input", { type: "radio", name: "as", checked: id === visitor.as, change: () => become({ as: id }) });
  byId("members").append(h("label", {}, radio, name));
}
for (const { id, name } of languages) {
  byId("language").append(h("option", { value: id, lang: id, selected: id === visitor.lang }, name));
}
byId("language").addEventListener("change", ({ target }) => become({ lang: target.value }));
byId("line").addEventListener("input", () => byId("problem").replaceChildren());
document.addEventListener("visibilitychange", listen);
await become({});
