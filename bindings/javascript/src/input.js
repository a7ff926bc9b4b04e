/** @import { Scratch } from "./calls.js" */
import { copyWords, withScratch } from "./calls.js";
import { lengthOf, shown, whole, wrongType } from "./layout.js";

/** @typedef {string | number} Input One step's buttons: letters such as "RA", or a sum of `Button`s. */
/** @typedef {string | Uint32Array | Input[]} Keys Many steps: text such as "R*30 RA*4 .*20", or an array. */

export const Button = Object.freeze({
    up: 1,
    down: 2,
    left: 4,
    right: 8,
    a: 16,
    b: 32,
    c: 64,
    x: 128,
    y: 256,
    z: 512,
    start: 1024,
    select: 2048,
    mode: 4096,
});

/**
 * The same buttons on the second pad, to OR with the first's.
 * @param {Input} input
 */
export const player2 = (input) => inputOf(input) << 16;

/**
 * The video frames that passed without a step just before this one, to OR with its buttons.
 * @param {number} frames
 */
export const lag = (frames) => (((whole(frames, "lag", 0, 63) & 7) << 13) | ((frames >> 3) << 29)) >>> 0;

/**
 * Turns keys such as "R*30 RA*4 .*20" into one input a step.
 * @param {string} keys
 */
export const parseKeys = (keys) => withScratch((scratch) => copyWords(...putParsed(scratch, keys)));

/** @type {(scratch: Scratch, keys: string) => [pointer: number, count: number]} */
const putParsed = (scratch, keys) => scratch.fill(4, "parse_keys", [scratch.putText(keys, "keys")]);

/** @param {Keys} keys */
export const formatKeys = (keys) => withScratch((scratch) => scratch.askText("format_keys", ...putKeys(scratch, keys)));

/** @type {Map<string, number>} */
const parsed = new Map();

/** @param {Input} input */
export function inputOf(input) {
    // JavaScript's `|` gives a negative number if the top bit is set.
    if (typeof input === "number") return whole(input, "the input", -(2 ** 31), 2 ** 32 - 1);
    if (typeof input !== "string") throw wrongType("the input", input, 'a number, or letters such as "RA"');
    let bits = parsed.get(input);
    if (bits === undefined) {
        const steps = parseKeys(input);
        if (steps.length > 1) throw new RangeError(`${shown(input)} is ${steps.length} steps; give one, or use run`);
        if (parsed.size > 1000) parsed.clear();
        parsed.set(input, (bits = steps[0] ?? 0));
    }
    return bits;
}

/** @type {(scratch: Scratch, keys: Keys) => [pointer: number, count: number]} */
export function putKeys(scratch, keys) {
    if (typeof keys === "string") return putParsed(scratch, keys);
    const inputs = keys instanceof Uint32Array ? keys : new Uint32Array(lengthOf(keys, "keys"));
    if (inputs !== keys) for (let i = 0; i < inputs.length; ++i) inputs[i] = inputOf(keys[i]);
    const [at, size] = scratch.putBytes(inputs, "keys");
    return [at, size >> 2];
}
