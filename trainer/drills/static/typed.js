/** Enough of `notation.py` to move on without waiting, and to check a correction. */

import { DIGITS } from "../core/keys.js";

const MARKS = {
  2: /^(0B|%)|B$/,
  8: /^0O|O$/,
  10: /(?<=^[1-9]\d{0,2}(?:\D\d{3})*)[,.'’](?=\d{3}(?:\D\d{3})*$)/g,
  16: /^(0X|#|\$)|H$/,
};

/** The bare digits of a number, without leading zeros; or null if the server must decide. */
export function bare(typed, { base, signed }) {
  const text = typed.normalize("NFKC").toUpperCase().replace(/[\s_]/g, "").replace("−", "-");
  const number = new RegExp(`^(${signed ? "[-+]?" : ""})0*([${DIGITS.slice(0, base)}]+)$`);
  const match = typed.length <= 64 && number.exec(text.replace(MARKS[base], ""));
  return match ? match[1].replace("+", "") + match[2] : null;
}
