// A row of tabs and their panels.
import { t } from "../core/setup.js";
import { showTab, state, watch } from "../core/state.js";
import { button, el, set } from "./dom.js";

/** @param {Record<string, HTMLElement[]>} contents What each tab's panel holds, by the tab's name. */
export function tabs(contents) {
  const names = Object.keys(contents);
  const buttons = names.map((name) =>
    button(t(`tab.${name}`), () => showTab(name), {
      role: "tab",
      id: `tab-${name}`,
      "aria-controls": `panel-${name}`,
    }),
  );
  const panels = names.map((name) =>
    el(
      "div",
      { class: "panel", role: "tabpanel", id: `panel-${name}`, "aria-labelledby": `tab-${name}` },
      ...contents[name],
    ),
  );
  const list = el("div", { role: "tablist", "aria-label": t("tab.all") }, ...buttons);
  list.addEventListener("keydown", (event) => {
    const by = { ArrowLeft: names.length - 1, ArrowRight: 1 }[event.key];
    if (!by) return;
    event.preventDefault();
    const next = (names.indexOf(state.tab) + by) % names.length;
    showTab(names[next]);
    buttons[next].focus();
  });
  watch(() =>
    names.forEach((name, index) => {
      const open = name === state.tab;
      set(buttons[index], { "aria-selected": String(open), tabindex: open ? 0 : -1 });
      set(panels[index], { hidden: !open });
    }),
  );
  return el("div", { class: "drawer" }, list, ...panels);
}
