// The settings, and the list of keys.
/** @import {Settings} from "../core/types.js" */
import { t } from "../core/setup.js";
import { configure, state, update } from "../core/state.js";
import { choice, dialog, field, toggle } from "./controls.js";
import { el, iconButton } from "./dom.js";

const KEYS = ["move", "digit", "mark", "pencil", "erase", "highlight", "undo", "redo", "hint"];

/** @param {HTMLElement[]} extras Further settings. */
export function settingsButton(...extras) {
  const clashes = choice(["show", "block", "ignore"], (how) => t(`settings.${how}`), state.settings.clashes);
  clashes.addEventListener("change", () =>
    configure({ clashes: /** @type {Settings["clashes"]} */ (clashes.value) }),
  );
  const showTimer = (/** @type {boolean} */ timer) => {
    configure({ timer });
    update({ paused: false });
  };
  const keys = KEYS.flatMap((name) => [
    el("dt", {}, el("kbd", {}, t(`keys.${name}_key`))),
    el("dd", {}, t(`keys.${name}`)),
  ]);
  const settings = dialog(
    t("action.settings"),
    el("div", { class: "columns" }, field(t("settings.clashes"), clashes), ...extras),
    toggle(t("settings.timer"), () => state.settings.timer, showTimer),
    el("h3", {}, t("keys.title")),
    el("dl", { class: "keys" }, ...keys),
  );
  return iconButton("settings", t("action.settings"), () => settings.showModal(), { class: "menu" });
}
