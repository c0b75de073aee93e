// The puzzles of the file that is open, and the way from one to the next.
/** @import {Sheet} from "../core/types.js" */
import { begin, gameOf, state } from "../core/state.js";
import { keep, recall, recallGame } from "../core/storage.js";
import { pager } from "../ui/controls.js";

/** @typedef {{sheets: Sheet[], more: boolean}} Collection */

/** @type {Collection} */
let open = { sheets: [], more: false };
/** A file may hold one puzzle twice, so the game's key alone does not tell the place. */
let lastIndex = 0;

/**
 * Makes these the puzzles to page through, for this visit and after a reload.
 * @param {Collection} collection
 */
export function useCollection(collection) {
  open = collection;
  lastIndex = 0;
  keep("collection", collection.sheets.length > 1 ? collection : null);
}

export function recallCollection() {
  /** @type {Collection | null} */
  const kept = recall("collection");
  if (Array.isArray(kept?.sheets)) open = kept;
}

/**
 * Shows a puzzle as the player last left it.
 * @param {Sheet} sheet
 */
export function resume(sheet) {
  begin(recallGame(sheet.key) ?? gameOf(sheet));
}

export function collectionPager() {
  const place = () => {
    const isOpen = (/** @type {Sheet | undefined} */ sheet) => sheet?.key === state.game.key;
    const index = isOpen(open.sheets[lastIndex]) ? lastIndex : open.sheets.findIndex(isOpen);
    return index < 0 ? null : { index, count: open.sheets.length, more: open.more };
  };
  return pager("puzzle", place, (index) => {
    lastIndex = index;
    resume(open.sheets[index]);
  });
}
