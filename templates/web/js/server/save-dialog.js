// The position as a file that opens again, as a picture, or on paper.
import { shownCandidates } from "../core/position.js";
import { t } from "../core/setup.js";
import { state, visiblePosition } from "../core/state.js";
import { dialog } from "../ui/controls.js";
import { button, el, iconButton } from "../ui/dom.js";
import { save } from "./api.js";
import { errand } from "./errand.js";

const DOWNLOAD_MS = 60_000;

export function saveButton() {
  const { status, run } = errand();
  const saveAs = (/** @type {string} */ format) => () => {
    const position = visiblePosition();
    const candidates = shownCandidates(position, state.settings.automatic && state.tab !== "construct");
    return run(save(position, candidates, format), (file) => download(file, `sudoku.${format}`));
  };
  const printPage = () => {
    element.close();
    print();
  };
  const pictures = ["png", "svg", "pdf"].map((format) => button(format.toUpperCase(), saveAs(format)));
  const element = dialog(
    t("save.title"),
    el("small", {}, t("save.help")),
    button(t("save.file"), saveAs("json"), { class: "primary" }),
    el("h3", {}, t("save.picture")),
    el("div", { class: "buttons" }, ...pictures, button(t("save.print"), printPage)),
    status,
  );
  return iconButton("save", t("action.save"), () => element.showModal(), { class: "menu" });
}

/**
 * @param {Blob} file
 * @param {string} name
 */
function download(file, name) {
  const href = URL.createObjectURL(file);
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}
