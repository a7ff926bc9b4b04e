// Passes a job's progress and notes on. No exception may cross the library, so one from a callback waits here.
/** @import { Scratch } from "./calls.js" */
import { textAt, wrongType } from "./layout.js";
import { library } from "./library.js";
import * as structs from "./structs.js";

/**
 * @typedef {object} Callbacks
 * @property {(text: string, done: number | undefined) => void} [onProgress] `done` is from 0 to 1, if the job can tell.
 * @property {(text: string) => void} [onNote] Gets what was left out, assumed or rounded.
 * @property {AbortSignal} [signal] Stops the job, which then gives its best so far or, having none, rejects.
 */

/** @type {Listener | undefined} The one whose call is in the library now. */
let present;
/** @type {{ onProgress: number, onNote: number } | undefined} */
let entries;

export class Listener {
    /** @type {string[]} */
    notes = [];
    #callbacks;
    /** @type {unknown[]} */
    #failures = [];

    /** @param {Callbacks} callbacks */
    constructor({ onProgress, onNote, signal }) {
        for (const [name, callback] of Object.entries({ onProgress, onNote })) {
            if (callback !== undefined && typeof callback !== "function") throw wrongType(name, callback, "a function");
        }
        if (signal !== undefined && !(signal instanceof AbortSignal))
            throw wrongType("signal", signal, "an AbortSignal");
        this.#callbacks = { onProgress, onNote, signal };
    }

    /**
     * A subpixel_control, for calls that are made in `during`.
     * @param {Scratch} scratch
     */
    static putControl(scratch) {
        entries ??= {
            onProgress: library.addFunction(
                (_, text, done) =>
                    present && present.#pass((to) => to.onProgress?.(textAt(text), done < 0 ? undefined : done)),
                "iiid",
            ),
            onNote: library.addFunction((_, text) => present && present.#note(textAt(text)), "vii"),
        };
        return scratch.put(structs.control, entries, "control");
    }

    /** @type {<T>(work: () => T) => T} */
    during(work) {
        const outer = present;
        present = this;
        try {
            const result = work();
            if (this.#failures.length === 0) return result;
        } catch (error) {
            this.#failures.push(error);
        } finally {
            present = outer;
        }
        throw this.#failures[0];
    }

    /** @param {string} text */
    #note(text) {
        this.notes.push(text);
        this.#pass((to) => to.onNote?.(text));
    }

    /**
     * Gives 1 to stop the job.
     * @param {(callbacks: Callbacks) => void} tell
     */
    #pass(tell) {
        try {
            if (this.#failures.length === 0) tell(this.#callbacks);
        } catch (error) {
            this.#failures.push(error);
        }
        return this.#failures.length > 0 || this.#callbacks.signal?.aborted ? 1 : 0;
    }
}
