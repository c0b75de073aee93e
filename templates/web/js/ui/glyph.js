// A digit as the theme shows it.
import { symbol } from "../core/digits.js";
import { setup } from "../core/setup.js";
import { el } from "./dom.js";

/**
 * @param {number} digit
 * @param {number} size
 * @returns {Node | string}
 */
export function glyph(digit, size) {
  if (size > setup.shapes.length) return symbol(digit);
  return el("span", { class: "shape", "data-digit": digit }, setup.shapes[digit - 1]);
}
