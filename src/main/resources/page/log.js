import { components, controlAt, focusIn } from "./components.js";
import { byId, h } from "./dom.js";
import { markdown, time } from "./text.js";
import { showTimes } from "./time.js";

const NEAR_THE_END = 40;
const SPOKEN_KEPT = 5;

/** The channel's messages. `act(what, details)` does something as the visitor. */
export class Log {
  #element = byId("log");
  #drawn = new WeakMap();
  #wanted;
  #bot;
  #act;

  constructor(bot, act) {
    this.#bot = bot;
    this.#act = act;
    setInterval(() => showTimes(this.#element, this.#element.lang, "[data-style=R]"), 1000);
  }

  /** Starts over, for another reader. */
  clear(locale) {
    this.#element.lang = locale;
    this.#element.replaceChildren();
  }

  show({ ids, changed }) {
    const log = this.#element;
    const isNews = log.hasChildNodes();
    const atEnd = log.scrollHeight - log.scrollTop - log.clientHeight < NEAR_THE_END;
    const hadFocus = log.contains(document.activeElement);
    for (const article of [...log.children].filter(({ id }) => !ids.includes(id.slice(1)))) {
      article.remove();
    }
    for (const message of changed) {
      this.#put(message, isNews);
    }
    if (hadFocus && !log.contains(document.activeElement)) {
      (log.lastChild ?? log).focus({ preventScroll: true });
    }
    if (atEnd) {
      log.scrollTop = log.scrollHeight;
    }
    this.reveal(this.#wanted);
  }

  /** Scrolls to the answer to something that the visitor did, now or when it comes. */
  reveal(id) {
    const article = byId(`m${id}`);
    article?.scrollIntoView({ block: "nearest" });
    this.#wanted = article ? undefined : id;
  }

  #put(message, isNews) {
    const article = byId(`m${message.id}`) ?? this.#element.appendChild(this.#frame(message));
    const payload = JSON.stringify(message.payload);
    if (this.#drawn.get(article) === payload) {
      return;
    }
    this.#drawn.set(article, payload);

    const body = article.querySelector(".body");
    const before = linesOf(body);
    const focus = body.contains(document.activeElement) && focusIn(article);
    body.replaceChildren(...this.#body(message));
    showTimes(article, this.#element.lang);
    if (focus) {
      (controlAt(article, focus) ?? article).focus({ preventScroll: true });
    }
    if (isNews) {
      const kind = before.length ? [] : [message.ping && "You are pinged.", message.private && "Only you see this."];
      speak([...kind.filter(Boolean), ...linesOf(body).filter((line) => !before.includes(line))]);
    }
  }

  #frame(message) {
    const dismiss = () => this.#act("dismiss", { message: message.id });
    const dismissal = h("button", { type: "button", click: dismiss }, "Dismiss");
    return h(
      "article",
      { id: `m${message.id}`, "data-ping": message.ping, "data-private": message.private, tabindex: -1 },
      message.cause && h("p", { class: "cause aside", lang: "en" }, message.cause),
      h("img", { src: "/icon.svg", alt: "" }),
      h(
        "p",
        { class: "author", lang: "en" },
        h("b", {}, this.#bot),
        time(message.at, "t"),
        message.ping && h("mark", {}, "Pings you"),
      ),
      h("div", { class: "body" }),
      message.private && h("p", { class: "foot aside", lang: "en" }, "Only you can see this · ", dismissal),
    );
  }

  #body({ id, payload }) {
    if (payload.thinking) {
      return [h("p", { class: "text thinking aside", lang: "en" }, `${this.#bot} is thinking…`)];
    }
    const use = async (customId, value) => {
      const answer = await this.#act("click", { message: id, id: customId, value });
      if (answer !== id) {
        this.reveal(answer);
      }
    };
    return [...(payload.markdown ? [markdown(payload.markdown)] : []), ...components(payload.components ?? [], use)];
  }
}

function linesOf(body) {
  // biome-ignore lint/performance/useDomNodeTextContent: only the rendered text has its lines, and lacks its spoilers
  return [...body.querySelectorAll(".text")].flatMap((text) => text.innerText.split("\n")).filter(Boolean);
}

/** The log itself is silent, or a screen reader would read each tick of a clock, and a whole board for each move. */
function speak(lines) {
  const spoken = byId("spoken");
  spoken.append(h("p", {}, lines.join("\n")));
  if (spoken.children.length > SPOKEN_KEPT) {
    spoken.firstChild.remove();
  }
}
