// Calling the C interface: its errors, its handles, and the memory that one call needs.
/** @import { Report } from "./jobs.js" */
/** @import { Layout } from "./layout.js" */
import { array, lengthOf, textAt, uint32, wrongType } from "./layout.js";
import { library } from "./library.js";
import * as structs from "./structs.js";

/** The library refused its input. The message is fit to show a user, and no game has changed. */
export class SubpixelError extends Error {
    name = "SubpixelError";
    /** @type {Report | undefined} What the rest of a job gave, if only some of its input was bad. */
    report;

    /**
     * @param {string} message
     * @param {"size" | "unknown" | "invalid" | "game" | "memory" | "internal" | "cancelled" | "null"} code
     */
    constructor(message, code) {
        super(message);
        this.code = code;
    }
}

/** @param {number} status */
export function check(status) {
    const code = structs.status.names[status];
    if (code === "ok") return;
    // A cure that names a C function should name our method.
    const message = textAt(library._subpixel_last_error()).replace(
        /\b(call|use) subpixel_(?:sonic_)?(\w+)/g,
        (_, verb, /** @type {string} */ name) => `${verb} ${name.replace(/_./g, (pair) => pair[1].toUpperCase())}`,
    );
    throw new SubpixelError(message, code);
}

/** @type {FinalizationRegistry<() => void>} */
const forgotten = new FinalizationRegistry((destroy) => destroy());

/** Something that the library made. Users never hold one, so they cannot forge or confuse them. */
export class Handle {
    #pointer;
    #destroy;

    /**
     * @param {number} pointer
     * @param {string} noun
     * @param {string} destroyer The C function, without its prefix.
     */
    constructor(pointer, noun, destroyer) {
        this.noun = noun;
        this.#pointer = pointer;
        this.#destroy = destruction(destroyer, pointer);
        forgotten.register(this, this.#destroy, this);
    }

    get pointer() {
        if (this.#pointer === 0) throw new Error(`this ${this.noun} has been freed`);
        return this.#pointer;
    }

    free() {
        if (this.#pointer === 0) return;
        this.#pointer = 0;
        forgotten.unregister(this);
        this.#destroy();
    }
}

/**
 * Apart from the constructor, so that the closure cannot keep its handle alive.
 * @type {(destroyer: string, pointer: number) => () => void}
 */
const destruction = (destroyer, pointer) => () => void library[`_subpixel_${destroyer}`](pointer);

/** @type {(handle: unknown, maker: string) => Handle} */
export function adopt(handle, maker) {
    if (!(handle instanceof Handle)) throw new TypeError(`use ${maker}, not new`);
    return handle;
}

/** @typedef {number | bigint | Handle} Argument */

/**
 * Calls subpixel_NAME. Handles are read last, since a getter of the user's might free one while we read another argument.
 * @type {(name: string, ...values: Argument[]) => void}
 */
export const call = (name, ...values) => check(statusOf(name, values));

/** @type {Record<string, (...values: (number | bigint)[]) => number>} Building a name costs more than most calls do. */
const functions = {};

/** @type {(name: string, values: Argument[]) => number} */
function statusOf(name, values) {
    const plain = values.map((value) => (value instanceof Handle ? value.pointer : value));
    return (functions[name] ??= library.asm[`subpixel_${name}`])(...plain);
}

const encoder = new TextEncoder();

/** The bytes that a result of unknown length gets at first. Untouched memory is free, and a second try does the work twice. */
const firstGuess = 2 ** 22;

/** The memory of one call. */
export class Scratch {
    /** @type {number[]} */
    #blocks = [];

    /** @param {number} size */
    room(size) {
        const at = size < 2 ** 31 ? library._malloc(Math.max(size, 1)) : 0;
        if (at === 0) throw new SubpixelError(`there is no room for ${size} bytes`, "memory");
        this.#blocks.push(at);
        return at;
    }

    /** @type {(layout: Layout<unknown>, value: unknown, name: string) => number} */
    put(layout, value, name) {
        const at = this.room(layout.size);
        layout.write(at, value, name);
        return at;
    }

    /** @type {(item: Layout<unknown>, items: unknown, name: string) => [pointer: number, count: number]} */
    putArray(item, items, name) {
        const count = lengthOf(items, name);
        return [this.put(array(item, count), items, name), count];
    }

    /** @type {(bytes: unknown, name: string) => [pointer: number, size: number]} */
    putBytes(bytes, name) {
        if (!ArrayBuffer.isView(bytes)) throw wrongType(name, bytes, "a Uint8Array");
        const plain = new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength);
        const at = this.room(plain.length);
        library.HEAPU8.set(plain, at);
        return [at, plain.length];
    }

    /** @type {(text: unknown, name: string) => number} */
    putText(text, name) {
        if (typeof text !== "string") throw wrongType(name, text, "a string");
        if (text.includes("\0")) throw new RangeError(`${name} has a NUL character; take it out`);
        return this.putBytes(encoder.encode(`${text}\0`), name)[0];
    }

    /**
     * Calls a function whose last parameter is a place for its answer.
     * @type {<T>(layout: Layout<T>, name: string, ...values: Argument[]) => T}
     */
    ask(layout, name, ...values) {
        const at = this.room(layout.size);
        call(name, ...values, at);
        return layout.read(at);
    }

    /**
     * Calls a function that takes a buffer, its capacity and `needed` after `values`.
     * @type {(itemSize: number, name: string, values: Argument[], ...after: Argument[]) => [pointer: number, count: number]}
     */
    fill(itemSize, name, values, ...after) {
        const needed = this.put(uint32, 0, "needed");
        for (let capacity = Math.floor(firstGuess / itemSize); ; capacity = uint32.read(needed)) {
            const at = this.room(capacity * itemSize);
            const status = statusOf(name, [...values, at, capacity, needed, ...after]);
            if (uint32.read(needed) > capacity) continue;
            check(status);
            return [at, uint32.read(needed)];
        }
    }

    /** @type {<T>(item: Layout<T>, name: string, ...values: Argument[]) => T[]} */
    askArray(item, name, ...values) {
        const [at, count] = this.fill(item.size, name, values);
        return array(item, count).read(at);
    }

    /** @type {(name: string, ...values: Argument[]) => string} */
    askText(name, ...values) {
        return textAt(this.fill(1, name, values)[0]);
    }

    free() {
        for (const at of this.#blocks) library._free(at);
    }
}

/** @type {<T>(work: (scratch: Scratch) => T) => T} */
export function withScratch(work) {
    const scratch = new Scratch();
    try {
        return work(scratch);
    } finally {
        scratch.free();
    }
}

/** @type {<T>(layout: Layout<T>, name: string, ...values: Argument[]) => T} */
export const ask = (layout, name, ...values) => withScratch((scratch) => scratch.ask(layout, name, ...values));

/** @type {(at: number, count: number) => Uint8Array} */
export const copyBytes = (at, count) => library.HEAPU8.slice(at, at + count);

/** @type {(at: number, count: number) => Uint32Array} */
export const copyWords = (at, count) => library.HEAPU32.slice(at / 4, at / 4 + count);
