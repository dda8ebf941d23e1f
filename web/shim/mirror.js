// Real HTML elements over the canvas, one for each widget: for screen readers, the keyboard, scrolling and typing.
import { obey, report } from "./bridge.js";

/** @type {Record<string, string>} */
const TAGS = { text: "p", heading: "h1", button: "button", switch: "button", link: "a", textbox: "input" };

/** @param {number} colour as ImGui packs it, red in the lowest byte */
export function cssColour(colour) {
  return `rgba(${colour & 255},${(colour >>> 8) & 255},${(colour >>> 16) & 255},${(colour >>> 24) / 255})`;
}

/** @param {HTMLElement} element */
function makeScroller(element) {
  element.className = "scroller";
  element.role = "region";
  element.tabIndex = 0;
  element.addEventListener("scroll", () => report("scrolled", element.scrollTop, false), { passive: true });
  element.addEventListener("scrollend", () => element.isConnected && report("scrolled", element.scrollTop, true));
}

/** @param {HTMLInputElement} input */
function makeTextBox(input) {
  Object.assign(input, { autocomplete: "off", autocapitalize: "none", spellcheck: false, enterKeyHint: "go" });
  input.setAttribute("autocorrect", "off");
  input.placeholder = input.ariaLabel ?? "";
  input.addEventListener("focus", () => input.select());
  // C strings end at a NUL, which would hide the rest of the text.
  input.addEventListener("input", () => report("typed", input.value.replaceAll("\0", " ")));
}

/**
 * @param {number} id
 * @param {string} role
 * @param {string} name
 * @param {boolean} scrolls
 */
function makeElement(id, role, name, scrolls) {
  const element = document.createElement(role === "heading" && scrolls ? "h2" : (TAGS[role] ?? "div"));
  if (name) element.ariaLabel = name;
  if (role === "switch" || !TAGS[role]) element.role = role;
  if (role === "heading") element.tabIndex = -1;
  if (role === "scroller") makeScroller(element);
  if (element instanceof HTMLInputElement) makeTextBox(element);
  if (element instanceof HTMLAnchorElement) Object.assign(element, { href: "licences.txt", target: "_blank" });
  if (element instanceof HTMLButtonElement) {
    element.addEventListener("click", (event) => report("clicked", id, event.detail === 0));
  }
  return element;
}

export function serveMirror() {
  const main = /** @type {HTMLElement} */ (document.querySelector("main"));
  /** @type {Map<number, { element: HTMLElement, scrolls: boolean }>} */
  const nodes = new Map();
  /** @param {number} id */
  const node = (id) => /** @type {{ element: HTMLElement, scrolls: boolean }} */ (nodes.get(id));
  const scroller = () => main.querySelector(".scroller");

  obey({
    /** @type {(id: number, role: string, name: string, scrolls: number) => void} */
    create(id, role, name, scrolls) {
      nodes.get(id)?.element.remove();
      nodes.set(id, { element: makeElement(id, role, name, !!scrolls), scrolls: !!scrolls });
    },

    /** @type {(id: number, x: number, y: number, width: number, height: number, content: number) => void} */
    place(id, x, y, width, height, content) {
      const { style } = node(id).element;
      Object.assign(style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
      if (content) style.setProperty("--content", `${content}px`);
    },

    /** @type {(id: number, text: string) => void} */
    text(id, text) {
      const { element } = node(id);
      if (element instanceof HTMLInputElement) {
        if (element.value !== text) element.value = text; // or the caret would jump
      } else if (element.firstChild instanceof Text) {
        element.firstChild.data = text;
      } else if (text) {
        element.append(text);
      }
    },

    /** @type {(id: number, enabled: number, chosen: number) => void} */
    state(id, enabled, chosen) {
      const { element } = node(id);
      // Not `disabled`, which would drop the focus and swallow the pointer's events.
      element.ariaDisabled = enabled ? null : "true";
      element[element.role === "switch" ? "ariaChecked" : "ariaPressed"] = chosen < 0 ? null : String(!!chosen);
    },

    /** @type {(id: number, size: number, ink: number, fill: number, foot: number) => void} */
    look(id, size, ink, fill, foot) {
      const { element } = node(id);
      Object.assign(element.style, { fontSize: `${size}px`, color: cssColour(ink), background: cssColour(fill) });
      element.dataset.foot = String(foot);
    },

    /** @param {number[]} ids every node, in reading order */
    arrange(...ids) {
      const focused = document.activeElement;
      const oldHeading = main.querySelector("h1");
      const kept = new Set(ids);
      for (const [id, { element }] of nodes) {
        if (kept.has(id)) continue;
        element.remove();
        nodes.delete(id);
      }
      /** @type {Map<Element, Element>} */
      const lastIn = new Map();
      for (const { element, scrolls } of ids.map(node)) {
        const parent = (scrolls && lastIn.get(main)) || main; // a scroller comes just before its content
        const next = lastIn.has(parent) ? lastIn.get(parent)?.nextElementSibling : parent.firstElementChild;
        if (next !== element) parent.insertBefore(element, next ?? null);
        lastIn.set(parent, element);
      }
      // A new screen is read from its title, and lost focus must not fall out of the app.
      const heading = main.querySelector("h1");
      if (!focused?.isConnected || (oldHeading && heading !== oldHeading)) heading?.focus();
    },

    /** @param {number} offset */
    scrollTo: (offset) => scroller()?.scrollTo(0, offset),
  });
}
