// How values lie in the module's memory. WebAssembly would turn any wrong value into some integer, so each is checked.
import { library } from "./library.js";

/**
 * @template T
 * @typedef {object} Layout
 * @property {number} size
 * @property {number} align
 * @property {(at: number) => T} read
 * @property {(at: number, value: any, name: string) => void} write
 */

/** @type {DataView} */
let view = new DataView(new ArrayBuffer(0));
/** @type {Uint8Array | undefined} */
let viewed;

/** The memory moves when it grows, so no view of it may be kept across a call. */
export function memory() {
    if (viewed !== library.HEAPU8) {
        viewed = library.HEAPU8;
        view = new DataView(viewed.buffer);
    }
    return view;
}

/** @param {unknown} value */
export function shown(value) {
    if (typeof value === "string") return JSON.stringify(value);
    return value !== null && (typeof value === "object" || typeof value === "function") ? "an object" : String(value);
}

/** @type {(name: string, value: unknown, right: string) => TypeError} */
export const wrongType = (name, value, right) => new TypeError(`${name} is ${shown(value)}, and must be ${right}`);

/** @type {(value: unknown, name: string, min?: number, max?: number) => number} */
export function whole(value, name, min = -(2 ** 31), max = 2 ** 31 - 1) {
    if (typeof value !== "number") throw wrongType(name, value, "a number");
    if (Number.isInteger(value) && value >= min && value <= max) return value;
    throw new RangeError(`${name} is ${value}, and must be a whole number from ${min} to ${max}`);
}

/** @type {(value: unknown, name: string) => number} */
export function truth(value, name) {
    if (typeof value !== "boolean") throw wrongType(name, value, "true or false");
    return Number(value);
}

/** @type {(value: unknown, name: string, names: readonly string[]) => number} */
export function choice(value, name, names) {
    const index = names.indexOf(/** @type {string} */ (value));
    if (index < 0) throw new RangeError(`${name} is ${shown(value)}, and must be one of: ${names.join(" ")}`);
    return index;
}

/** @type {(type: `${"Int" | "Uint"}${8 | 16 | 32}`, size: number) => Layout<number>} */
function integer(type, size) {
    const [get, set] = /** @type {const} */ ([`get${type}`, `set${type}`]);
    const min = type.startsWith("Int") ? -(2 ** (8 * size - 1)) : 0;
    return {
        size,
        align: size,
        read: (at) => memory()[get](at, true),
        write: (at, value, name) => memory()[set](at, whole(value, name, min, min + 2 ** (8 * size) - 1), true),
    };
}

export const int8 = integer("Int8", 1);
export const uint8 = integer("Uint8", 1);
export const uint16 = integer("Uint16", 2);
export const int32 = integer("Int32", 4);
/** Also a pointer, or a size_t. */
export const uint32 = integer("Uint32", 4);

/** @type {<T>(size: number, read: (at: number) => T, align?: number) => Layout<T>} */
const result = (size, read, align = size) => ({
    size,
    align,
    read,
    write(_at, _value, name) {
        throw new TypeError(`${name} can only be read`);
    },
});

/**
 * SUBPIXEL_ABSENT is NaN. Every other value of a field or a rule is exact.
 * @type {(bytes: DataView, at: number) => number}
 */
function valueAt(bytes, at) {
    const high = bytes.getInt32(at + 4, true);
    return high === -(2 ** 31) ? NaN : high * 2 ** 32 + bytes.getUint32(at, true);
}

/** @type {(at: number, count: number) => Float64Array} */
export function copyValues(at, count) {
    const [bytes, values] = [memory(), new Float64Array(count)];
    for (let i = 0; i < count; ++i) values[i] = valueAt(bytes, at + 8 * i);
    return values;
}

export const int64 = result(8, (at) => valueAt(memory(), at));
export const float64 = result(8, (at) => memory().getFloat64(at, true));

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** @param {number} at */
export const textAt = (at) => decoder.decode(library.HEAPU8.subarray(at, library.HEAPU8.indexOf(0, at)));

export const text = result(4, (at) => textAt(uint32.read(at)));
export const words = result(4, (at) => text.read(at).split(" ").filter(Boolean));

/** @param {number} size */
export const letters = (size) => result(size, textAt, 1);

/** @type {(stored: Layout<number>) => Layout<boolean>} */
export const flag = (stored) => ({
    ...stored,
    read: (at) => stored.read(at) !== 0,
    write: (at, value, name) => stored.write(at, truth(value, name), name),
});

/**
 * An enumeration that counts from 0.
 * @type {<const Name extends string>(stored: Layout<number>, names: Name[]) => Layout<Name> & { names: Name[] }}
 */
export const oneOf = (stored, names) => ({
    ...stored,
    names,
    read: (at) => names[stored.read(at)],
    write: (at, value, name) => stored.write(at, choice(value, name, names), name),
});

/** @type {(items: unknown, name: string) => number} */
export function lengthOf(items, name) {
    if (!Array.isArray(items) && !ArrayBuffer.isView(items)) throw wrongType(name, items, "an array");
    return whole(/** @type {ArrayLike<unknown>} */ (items).length, `the length of ${name}`, 0);
}

/** @type {<T>(item: Layout<T>, count: number) => Layout<T[]>} */
export const array = (item, count) => ({
    size: item.size * count,
    align: item.align,
    read: (at) => Array.from({ length: count }, (_, i) => item.read(at + i * item.size)),
    write(at, items, name) {
        const length = lengthOf(items, name);
        if (length !== count) throw new RangeError(`the length of ${name} is ${length}, and must be ${count}`);
        for (let i = 0; i < count; ++i) item.write(at + i * item.size, items[i], `${name}[${i}]`);
    },
});

/**
 * A C struct. A member that is left out is 0. One called `size` is the struct's own, and is never shown.
 * @template T
 * @param {{ [Key in keyof T]: Layout<T[Key]> }} members
 * @param {{ allowsOthers?: boolean }} [options] Whether a value may have properties of the user's own.
 * @returns {Layout<{ [Key in keyof T as Exclude<Key, "size">]: T[Key] }> & { places: Map<string, [Layout<unknown>, number]> }}
 */
export function struct(members, { allowsOthers = false } = {}) {
    /** @type {(size: number, align: number) => number} */
    const roundUp = (size, align) => Math.ceil(size / align) * align;
    /** @type {Map<string, [Layout<unknown>, number]>} */
    const places = new Map();
    let end = 0;
    let align = 1;
    for (const [key, member] of Object.entries(/** @type {Record<string, Layout<unknown>>} */ (members))) {
        places.set(key, [member, roundUp(end, member.align)]);
        end = roundUp(end, member.align) + member.size;
        align = Math.max(align, member.align);
    }
    const size = roundUp(end, align);
    const visible = [...places].filter(([key]) => key !== "size");
    const keys = visible.map(([key]) => key);
    return {
        size,
        align,
        places,
        read(at) {
            /** @type {any} */
            const value = {};
            for (const [key, [member, offset]] of visible) value[key] = member.read(at + offset);
            return value;
        },
        write(at, value, name) {
            if (typeof value !== "object" || value === null) throw wrongType(name, value, "an object");
            if (!allowsOthers) checkKeys(value, name, keys);
            library.HEAPU8.fill(0, at, at + size);
            if (places.has("size")) uint32.write(at, size, name);
            for (const [key, [member, offset]] of visible) {
                if (value[key] !== undefined) member.write(at + offset, value[key], `${name}.${key}`);
            }
        },
    };
}

/** @type {(value: object, name: string, keys: string[]) => void} */
export function checkKeys(value, name, keys) {
    for (const key of Object.keys(value)) choice(key, `a key of ${name}`, keys);
}
