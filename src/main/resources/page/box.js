import { byId, h } from "./dom.js";
import { suggest } from "./suggest.js";

/** The command box, a combobox. `send(line)` resolves to whether the line was taken. */
export class Box {
  #input = byId("line");
  #list = byId("suggestions");
  #commands = [];
  #active = -1;

  constructor(send) {
    this.#input.addEventListener("input", () => this.#open());
    this.#input.addEventListener("click", () => this.#open());
    this.#input.addEventListener("blur", () => this.#show(false));
    this.#input.addEventListener("keydown", (event) => this.#onKey(event));
    byId("popup").addEventListener("mousedown", (event) => event.preventDefault());
    byId("box").addEventListener("submit", async (event) => {
      event.preventDefault();
      const line = this.#input.value;
      if (!line.trim()) {
        this.#fill("/");
        return;
      }
      this.#input.value = "";
      this.#show(false);
      if (!(await send(line))) {
        this.#input.value ||= line;
      }
    });
  }

  offer(commands) {
    this.#commands = commands;
  }

  #fill(line) {
    this.#input.value = line;
    this.#input.focus();
    this.#input.scrollLeft = this.#input.scrollWidth;
    this.#open();
  }

  #open() {
    const { hint, items, eager } = suggest(this.#commands, this.#input.value);
    byId("hint").textContent = hint;
    this.#list.replaceChildren(
      ...items.map(({ label, badge, detail, line }, index) =>
        h(
          "div",
          { id: `suggestion-${index}`, role: "option", click: () => this.#fill(line) },
          h("b", { dir: "auto" }, label, badge && h("i", {}, badge)),
          detail && h("span", { dir: "auto" }, detail),
        ),
      ),
    );
    this.#show(true);
    this.#list.scrollTop = 0;
    this.#activate(eager ? 0 : -1);
  }

  #show(open) {
    byId("popup").hidden = !open;
    this.#input.setAttribute("aria-expanded", open);
    this.#activate(-1);
  }

  #activate(index) {
    this.#list.children[this.#active]?.removeAttribute("aria-selected");
    this.#active = index;
    const item = this.#list.children[index];
    item?.setAttribute("aria-selected", true);
    item?.scrollIntoView({ block: "nearest" });
    this.#input.setAttribute("aria-activedescendant", item?.id ?? "");
  }

  #onKey(event) {
    const item = this.#list.children[this.#active];
    if (event.key === "ArrowDown" || event.key === "ArrowUp") {
      event.preventDefault();
      if (byId("popup").hidden) {
        this.#open();
      }
      const count = this.#list.children.length || 1;
      this.#activate((event.key === "ArrowDown" ? this.#active + 1 : Math.max(this.#active, 0) + count - 1) % count);
    } else if (event.key === "Enter" && item && !event.isComposing) {
      event.preventDefault();
      item.click();
    } else if (event.key === "Escape") {
      this.#show(false);
    }
  }
}
