// Digits as sets, as the line form, and as the player sees them.
import { setup } from "./setup.js";

const LINE_FORM = ".123456789ABCDEFGHIJKLMNOP";

/** @param {number} count */
export function range(count) {
  return Array.from({ length: count }, (_, index) => index);
}

/** @param {number} digit */
export function bit(digit) {
  return digit ? 1 << (digit - 1) : 0;
}

/** @param {number} set */
export function digitsIn(set) {
  return range(26).filter((digit) => set & bit(digit));
}

/** @param {number[]} digits */
export function setOf(digits) {
  return digits.reduce((set, digit) => set | bit(digit), 0);
}

/** @param {string} line */
export function fromLine(line) {
  return [...line].map((character) => Math.max(0, LINE_FORM.indexOf(character)));
}

/** @param {number[]} digits */
export function toLine(digits) {
  return digits.map((digit) => LINE_FORM[digit]).join("");
}

/** @param {number} digit */
export function symbol(digit) {
  return setup.symbols === "numbers" ? String(digit) : LINE_FORM[digit];
}
