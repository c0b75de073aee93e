// Changes to the puzzle itself, which take effect in the order they were made.
/** @import {Position} from "../core/types.js" */
import { cluesOnly, fromSheet, withDigit } from "../core/position.js";
import { ask, changeGame, commit, state, visiblePosition } from "../core/state.js";
import { construct } from "./api.js";

const OWN = "own-";

let queue = Promise.resolve();
let waiting = 0;

/**
 * The first change makes a game of its own, so the one that was being played stays as it was.
 * @param {Position} position
 */
function commitPuzzle(position) {
  if (!state.game.key.startsWith(OWN)) changeGame({ key: OWN + Date.now(), seconds: 0, checkpoints: [] });
  commit(position);
}

/**
 * @param {object} edit
 * @param {string} symmetry
 * @param {() => void} [done]
 */
function send(edit, symmetry, done) {
  return ask(
    (position) => construct(cluesOnly(position), edit, symmetry),
    (sheet) => {
      commitPuzzle(fromSheet(sheet));
      done?.();
    },
  );
}

/** @type {typeof send} */
export function editPuzzle(edit, symmetry, done) {
  waiting += 1;
  queue = queue.then(() => send(edit, symmetry, done)).then(() => void (waiting -= 1));
  return queue;
}

/**
 * A search can take many seconds, so later edits do not wait for it: they call it off.
 * @type {typeof send}
 */
export function reworkPuzzle(edit, symmetry, done) {
  return queue.then(() => send(edit, symmetry, done));
}

/**
 * @param {number} cell
 * @param {number} digit 0 deletes the clue.
 * @param {string} symmetry
 */
export function editClue(cell, digit, symmetry) {
  const position = visiblePosition();
  if (symmetry !== "none" || waiting > 0) editPuzzle({ clue: { cell, digit } }, symmetry);
  else if (position.digits[cell] !== digit)
    commitPuzzle({ ...withDigit(position, cell, digit, "given"), about: {} });
}
