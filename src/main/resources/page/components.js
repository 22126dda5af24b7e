import { h } from "./dom.js";
import { emoji, link, markdown } from "./text.js";

const TYPE = { row: 1, button: 2, section: 9, text: 10, separator: 14, container: 17 };
const BUTTON_STYLES = [undefined, "primary", "secondary", "success", "danger", "link"];
const KEYCAP = /\uFE0F?\u20E3/;
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** Draws a message's components. `use(customId, value)` presses a button or chooses in a menu. */
export function components(parts, use) {
  const rows = parts.filter((part) => part.type === TYPE.row);
  return parts.map((part) => component(part, use, `row ${rows.indexOf(part) + 1}`));
}

function component(part, use, place) {
  const inner = () => components(part.components, use);
  switch (part.type) {
    case TYPE.text:
      return markdown(part.markdown);
    case TYPE.row: {
      const controls = part.components.map((one, index) => component(one, use, `${place}, column ${index + 1}`));
      return h("div", { class: "row", keydown: moveInGrid }, controls);
    }
    case TYPE.button:
      return button(part, use, place);
    case TYPE.section:
      return h("div", { class: "section" }, h("div", {}, inner()), component(part.accessory, use, place));
    case TYPE.separator:
      return h("hr", { "data-blank": part.divider === false, "data-spacing": part.spacing });
    case TYPE.container:
      return container(part.accent_color, inner());
    default:
      return part.options ? menu(part, use) : h("p", { class: "aside" }, `The preview cannot draw type ${part.type}.`);
  }
}

function container(accent, children) {
  const element = h("div", { class: "container" }, children);
  if (Number.isInteger(accent)) {
    element.style.setProperty("--stripe", `#${accent.toString(16).padStart(6, "0")}`);
  }
  return element;
}

/** A custom emoji is on Discord's servers, so only its name can show. */
const face = (part) => part.emoji && (part.emoji.id ? `:${part.emoji.name}:` : emoji(part.emoji.name));

/** One that is disabled can still hold the focus, which a move would otherwise lose. */
function control(part, attributes, act, ...children) {
  const state = part.disabled ? { "aria-disabled": true, tabindex: -1 } : { click: act };
  return h("button", { type: "button", ...attributes, ...state }, children);
}

function button(part, use, place) {
  const look = { class: `control button ${BUTTON_STYLES[part.style]}` };
  const children = [face(part), part.label && h("span", { class: "label", dir: "auto" }, part.label)];
  if (part.url) {
    return link(part.url, look, children);
  }
  const name = !part.label && `${part.emoji.name.replace(KEYCAP, "")}, ${place}`;
  return control(part, { ...look, "aria-label": name }, () => use(part.custom_id), ...children);
}

/** No select element, which would choose each entry that the arrow keys pass. */
function menu(part, use) {
  const show = (open) => {
    list.hidden = !open;
    opener.setAttribute("aria-expanded", open);
  };
  const close = () => {
    opener.focus();
    show(false);
  };
  const open = () => {
    show(true);
    (list.querySelector("[aria-selected=true]") ?? list.firstChild).focus();
    list.scrollIntoView({ block: "nearest" });
  };
  const choose = (option) => {
    close();
    use(part.custom_id, option.value);
  };
  const onKey = (event) => {
    event.stopPropagation();
    const next = { ArrowDown: event.target.nextSibling, ArrowUp: event.target.previousSibling }[event.key];
    if (next !== undefined) {
      event.preventDefault();
      next?.focus();
    } else if (event.key === "Escape") {
      close();
    }
  };

  const chosen = part.options.find((option) => option.default);
  const title = h("span", { class: chosen ? "label" : "label aside", dir: "auto" });
  title.append(chosen?.label ?? part.placeholder ?? "Make a selection");
  const look = { class: "control opener", "aria-haspopup": "listbox", "aria-expanded": "false" };
  const opener = control(part, look, () => (list.hidden ? open() : close()), chosen && face(chosen), title);
  const entries = part.options.map((option) => entry(option, () => choose(option)));
  const list = h("div", { role: "listbox", "aria-label": title.textContent, hidden: true, keydown: onKey }, entries);
  const leave = (event) => element.contains(event.relatedTarget) || show(false);
  // Safari gives a clicked button no focus, so the list would close before the click.
  const keepFocus = (event) => event.preventDefault();
  const element = h("div", { class: "menu", focusout: leave, mousedown: keepFocus }, opener, list);
  return element;
}

function entry(option, click) {
  return h(
    "button",
    { type: "button", role: "option", tabindex: -1, "aria-selected": `${Boolean(option.default)}`, click },
    h("b", { dir: "auto" }, face(option), option.label),
    option.description && h("span", { dir: "auto" }, option.description),
  );
}

const gridOf = (message) => [...message.querySelectorAll(".row")].map((row) => [...row.querySelectorAll(".control")]);

/** The row and column of the control that has the focus, or -1 for none. */
export function focusIn(message) {
  const focused = document.activeElement.closest(".menu")?.firstChild ?? document.activeElement;
  const grid = gridOf(message);
  const row = grid.findIndex((controls) => controls.includes(focused));
  return [row, grid[row]?.indexOf(focused) ?? -1];
}

/** The control nearest to this row and column, if there is any. */
export function controlAt(message, [row, column]) {
  const nearest = (items, index) => items?.[Math.max(0, Math.min(index, items.length - 1))];
  return nearest(nearest(gridOf(message), row), column);
}

function moveInGrid(event) {
  const step = ARROWS[event.key];
  if (step && !event.altKey) {
    event.preventDefault();
    const message = event.target.closest("article");
    const [row, column] = focusIn(message);
    controlAt(message, [row + step[0], column + step[1]]).focus();
  }
}
