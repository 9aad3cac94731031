/**
 * The browser's half of each type in `practice/answers.py`: its pad, and just enough of its
 * reading to move on without waiting, and to check a correction.
 *
 * `plain` gives one text for all the usual ways of writing a value, or null if the server must
 * decide. With `instant`, a key of the pad is the whole answer.
 */

import { DIGITS } from "../core/keys.js";

export const RUB_OUT = "⌫";

const MARKS = { 2: /^(0B|%)|B$/, 8: /^0O|O$/, 16: /^(0X|#|\$)|H$/ };
const THOUSANDS = /^[-+]?[1-9]\d{0,2}([,.'’]\d{3})+$/;

const tidy = (typed) =>
  typed.normalize("NFKC").toUpperCase().replace(/[\s_]/g, "").replace("−", "-");
const ungrouped = (text) => (THOUSANDS.test(text) ? text.replace(/[,.'’]/g, "") : text);
const digits = ({ base }) => [...DIGITS.slice(0, base)];

function whole(typed, { base, signed }) {
  const text = base === 10 ? ungrouped(tidy(typed)) : tidy(typed).replace(MARKS[base], "");
  const match = new RegExp(`^(${signed ? "[-+]?" : ""})0*([${DIGITS.slice(0, base)}]+)$`).exec(
    text,
  );
  return match ? match[1].replace("+", "") + match[2] : null;
}

function quantity(typed, { unit, whole }) {
  let text = tidy(typed);
  if (unit && text.endsWith(tidy(unit))) text = text.slice(0, -unit.length);
  if (whole) text = ungrouped(text);
  else if (!unit) text = text.replace(",", ".");
  const match = /^([-+]?\d*\.?\d+)(?:\/(\d+))?$/.exec(text);
  // The space in 2 3/4 has been lost by now.
  if (!match || (match[2] && /\d\s+\d/.test(typed)) || match[2] === "0") return null;
  return String(match[1] / (match[2] ?? 1));
}

/** With every bit written, as the room writes them, the point may be left out. */
function point(typed, { before, after }) {
  const text = tidy(typed).replace(new RegExp(`^([01]{${before}})([01]{${after}})$`), "$1.$2");
  const match = /^0*([01]*)[.,]([01]*?)0*$/.exec(text);
  return match && /[01]/.test(typed) ? `${match[1]}.${match[2]}` : null;
}

const choice = (typed, { options }) => options.find((one) => tidy(one) === tidy(typed)) ?? null;

function several(typed, { fields }) {
  const pieces = typed.split(typed.includes(";") ? ";" : ", ");
  const values = fields.map((field, n) => plain(pieces[n] ?? "", field));
  return pieces.length === fields.length && !values.includes(null) ? values.join(";") : null;
}

export const INPUTS = {
  key: { keys: digits, instant: true, plain: whole },
  switches: { keys: () => [], plain: whole },
  number: {
    keys: (field) => [...digits(field), ...(field.signed ? "−" : ""), RUB_OUT],
    keyboard: ({ base, signed }) => (base === 16 || signed ? "text" : "numeric"),
    plain: whole,
  },
  quantity: {
    keys: ({ whole }) => [..."0123456789", ...(whole ? "−" : "./−"), RUB_OUT],
    keyboard: () => "decimal",
    plain: quantity,
  },
  point: { keys: () => [..."01.", RUB_OUT], keyboard: () => "decimal", plain: point },
  choice: { keys: ({ options }) => options, instant: true, plain: choice },
  text: {
    keys: () => [],
    keyboard: () => "text",
    plain: (typed) =>
      /^[!-~]( ?[!-~])*$/.test(typed.trim()) && !/^["']./.test(typed.trim()) ? typed.trim() : null,
  },
  several: { plain: several },
  // Nothing is asked for, and the button only goes on.
  none: { keys: () => [] },
};

export const plain = (typed, field) =>
  typed.length <= 64 ? INPUTS[field.input].plain(typed, field) : null;

/** Whether it is the field's `expected`, or null if the server must decide. */
export function isExpected(typed, field) {
  const value = plain(typed, field);
  return value === null ? null : value === plain(field.expected, field);
}
