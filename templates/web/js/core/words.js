// Cells, puzzles and times in words.
/** @import {Position, Verdict} from "./types.js" */
import { t } from "./setup.js";

/**
 * @param {number} size
 * @param {number} cell
 */
export function cellName(size, cell) {
  return t("cell.name", { row: Math.floor(cell / size) + 1, column: (cell % size) + 1 });
}

/** @param {Position} position */
export function puzzleName({ rules, about }) {
  const kind = t(`variant.${rules.variant}`) + (rules.size === 9 ? "" : ` ${rules.size}×${rules.size}`);
  return about.level ? `${kind} · ${t(`level.${about.level}`)}` : kind;
}

/** @param {Pick<Verdict, "solutions" | "more">} verdict */
export function solutionCount({ solutions, more }) {
  const count = solutions.toLocaleString(document.documentElement.lang);
  return more ? `${count}+` : count;
}

/** @param {number} seconds */
export function clockTime(seconds) {
  const two = (/** @type {number} */ part) => String(Math.floor(part) % 60).padStart(2, "0");
  const hours = Math.floor(seconds / 3600);
  return `${hours ? `${hours}:${two(seconds / 60)}` : Math.floor(seconds / 60)}:${two(seconds)}`;
}
