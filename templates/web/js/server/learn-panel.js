// Learn: candidates, steps by the chosen techniques, and the view of what settles each cell.
/** @import {Settled} from "../core/types.js" */
import { advanceHint, applyStep, firstStep, showFault } from "../core/coaching.js";
import { withDigit, withStep } from "../core/position.js";
import { t } from "../core/setup.js";
import { ask, commit, say, state, update, watch } from "../core/state.js";
import { candidateSwitch } from "../ui/candidates.js";
import { toggle } from "../ui/controls.js";
import { button, el, onChange } from "../ui/dom.js";
import { colourKey } from "../ui/looks.js";
import { engine, steps } from "./api.js";
import { follow } from "./follow.js";
import { techniqueSwitches } from "./techniques.js";

export function learnPanel() {
  const actions = [
    button(t("learn.hint"), () => advanceHint(engine)),
    button(t("learn.step"), applyOne),
    button(t("learn.fill"), fillSettled),
    button(t("learn.solve"), solveAll),
  ];
  return [el("div", { class: "columns" }, ...actions), candidateSwitch(), colourView(), techniqueSwitches()];
}

function applyOne() {
  return ask(engine.hint, (advice) => {
    const step = firstStep(advice);
    if (step) applyStep(step);
  });
}

function fillSettled() {
  return ask(
    (position) => steps(position, "settled"),
    (advice) => {
      if (advice.fault) return showFault(advice.fault);
      if (advice.settled.length === 0) return say(t("learn.none_settled"));
      commit(
        advice.settled.reduce(
          (at, { cell, digit }) => withDigit(at, cell, digit, "computed"),
          state.game.position,
        ),
      );
      return say(t("learn.filled", { count: advice.settled.length }));
    },
  );
}

function solveAll() {
  return ask(
    (position) => steps(position, "all"),
    (advice) => {
      if (!firstStep(advice)) return;
      commit(advice.steps.reduce(withStep, state.game.position));
      const guesses = advice.steps.filter(({ technique }) => technique === "guess").length;
      say(t("learn.solved", { steps: advice.steps.length - guesses, guesses }));
    },
  );
}

function colourView() {
  let wanted = false;
  const turn = (/** @type {boolean} */ on) => {
    wanted = on;
    update({ settled: null });
  };
  follow(
    () => (wanted && state.tab !== "construct" ? [state.game.position, state.settings] : null),
    () => steps(state.game.position, "settled"),
    ({ fault, settled }) => (fault ? showFault(fault) : update({ settled })),
    (reason) => say(reason, "bad"),
  );
  const legend = el("ul", { class: "legend", "aria-label": t("learn.colours") });
  const refill = onChange((/** @type {Settled[] | null} */ settled) =>
    legend.replaceChildren(...legendRows(settled ?? [])),
  );
  watch(() => refill(state.settled));
  return el(
    "div",
    {},
    toggle(t("learn.colours"), () => wanted, turn),
    legend,
  );
}

/** @param {Settled[]} settled */
function legendRows(settled) {
  return colourKey(settled).map(({ id, name, cells, hue }) => {
    const swatch = el("b", { "data-technique": id }, String(cells.length));
    swatch.style.setProperty("--hue", hue);
    return el("li", {}, swatch, name);
  });
}
