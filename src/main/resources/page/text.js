import { byId, h } from "./dom.js";

const EMOJI = /(\p{RGI_Emoji}|\p{Regional_Indicator})/v;
const MESSAGE_LINK = /^https:\/\/discord\.com\/channels\/[^/]+\/\d+\/(\d+)$/;
/** A message's headings rank below the page's own. */
const HEADINGS = { h1: "h3", h2: "h4", h3: "h5" };

export const emoji = (text) => h("span", { class: "emoji" }, text);

export const time = (millis, style) => h("time", { datetime: new Date(millis).toISOString(), "data-style": style });

/** Draws the tree that the server made of a text's markdown. */
export const markdown = (nodes) => h("div", { class: "text" }, nodes.flatMap(draw));

export function link(url, attributes, children) {
  const message = url.match(MESSAGE_LINK)?.[1];
  if (message) {
    return h("a", { ...attributes, href: `#m${message}`, click: (event) => jump(event, message) }, children);
  }
  const href = /^https?:\/\//i.test(url) && url;
  return h("a", { ...attributes, href, target: "_blank", rel: "noreferrer" }, children);
}

function jump(event, id) {
  event.preventDefault();
  const message = byId(`m${id}`);
  message?.focus({ preventScroll: true });
  message?.scrollIntoView({ block: "center" });
  message?.animate({ backgroundColor: ["var(--tint)", "transparent"] }, 2000);
}

function spoiler(children) {
  const reveal = () => {
    const shown = h("span", { class: "revealed", tabindex: -1 }, children);
    cover.replaceWith(shown);
    shown.focus();
  };
  const hidden = h("span", { inert: true }, children);
  const cover = h("button", { type: "button", class: "spoiler", "aria-label": "Spoiler", click: reveal }, hidden);
  return cover;
}

function draw(node) {
  if (typeof node === "string") {
    return node.split(EMOJI).map((part, index) => (index % 2 ? emoji(part) : part));
  }
  const children = node.children.flatMap(draw);
  switch (node.tag) {
    case "mention":
      return h("span", { class: "mention" }, children);
    case "time":
      return time(node.children[0] * 1000, node.value);
    case "spoiler":
      return spoiler(children);
    case "a":
      return link(node.value, {}, children);
    case "ol":
    case "ul":
      return h(node.tag, { start: node.value, dir: "auto" }, children);
    default:
      return h(HEADINGS[node.tag] ?? node.tag, {}, children);
  }
}
