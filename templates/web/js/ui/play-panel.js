// Checkpoints, guesses, and the key to the colours.
/** @import {Game} from "../core/types.js" */
import { cluesOnly } from "../core/position.js";
import { t } from "../core/setup.js";
import { changeGame, commit, say, state, update, watch } from "../core/state.js";
import { form, toggle } from "./controls.js";
import { button, el, iconButton, onChange } from "./dom.js";

export function playPanel() {
  const origins = ["given", "entered", "computed", "guessed"].map((origin) =>
    el("li", {}, el("b", { class: origin, "aria-hidden": "true" }, "5"), t(`origin.${origin}`)),
  );
  return [
    checkpoints(),
    toggle(
      t("play.guessing"),
      () => state.guessing,
      (guessing) => update({ guessing }),
    ),
    el("ul", { class: "legend", "aria-label": t("play.colours") }, ...origins),
    el("div", { class: "buttons" }, button(t("play.restart"), restart)),
  ];
}

function restart() {
  commit(cluesOnly(state.game.position));
  changeGame({ seconds: 0 });
}

function checkpoints() {
  const name = el("input", {
    type: "text",
    maxlength: 60,
    "aria-label": t("play.name"),
    placeholder: t("play.name"),
  });
  const add = () => {
    const { checkpoints, position } = state.game;
    const label = name.value.trim() || t("play.numbered", { number: checkpoints.length + 1 });
    changeGame({ checkpoints: [...checkpoints, { name: label, position }] });
    say(t("play.kept", { name: label }));
    name.value = "";
  };
  const list = el("ul", { class: "rows", "aria-label": t("play.checkpoints") });
  const refill = onChange((/** @type {Game["checkpoints"]} */ all) =>
    list.replaceChildren(...all.map(checkpointRow)),
  );
  watch(() => refill(state.game.checkpoints));
  const adder = form("inline", add, name, el("button", {}, t("play.keep")));
  return el("div", {}, el("h3", {}, t("play.checkpoints")), adder, list);
}

/** @param {Game["checkpoints"][number]} checkpoint */
function checkpointRow(checkpoint) {
  const { name, position } = checkpoint;
  const goBack = () => {
    commit(position);
    say(t("play.returned", { name }));
  };
  const forget = () =>
    changeGame({ checkpoints: state.game.checkpoints.filter((other) => other !== checkpoint) });
  const back = button(name, goBack, { class: "row", "aria-label": t("play.return", { name }) });
  back.append(el("small", {}, `${position.digits.filter(Boolean).length} / ${position.digits.length}`));
  return el("li", {}, back, iconButton("close", t("play.forget", { name }), forget));
}
