// The command line's jobs.
/** @import { Game } from "./game.js" */
/** @import { JobOptions } from "./job_options.js" */
/** @import { Callbacks } from "./listener.js" */
import { ask, copyBytes, copyWords, Handle, SubpixelError, withScratch } from "./calls.js";
import { handleOf } from "./game.js";
import { formatKeys } from "./input.js";
import { checkKeys, int32, uint32 } from "./layout.js";
import { library, ready } from "./library.js";
import { Listener } from "./listener.js";
import * as structs from "./structs.js";

/**
 * @typedef {object} Report
 * @property {boolean} yes The command would exit with 0: a route was found, the traces agree, and so on.
 * @property {any} json What the command prints with --json.
 * @property {string} text What it prints without.
 * @property {Uint32Array} route The input that a search found, if any.
 * @property {Uint8Array} bytes The file that a patch makes, if any.
 * @property {string[]} notes What the job left out, assumed or rounded.
 */

/** The event loop gets a turn this often. */
const sliceSeconds = 0.025;

/**
 * Does one of the command line's jobs.
 * @template {keyof JobOptions} Name
 * @param {Name} name Such as "solve".
 * @param {JobOptions[Name]} options The command's own, in snake_case.
 * @param {Callbacks & { game?: Game }} [control] With `game`, it starts from that game's present state.
 * @returns {Promise<Report>}
 */
export async function job(name, options, control = {}) {
    checkKeys(control, "the third argument", ["game", "onProgress", "onNote", "signal"]);
    const { game, signal } = control;
    const listener = new Listener(control);
    // With a game the library has loaded, and the job must copy that game before the caller plays on.
    if (game === undefined) await ready();
    signal?.throwIfAborted();
    /** @type {Handle | undefined} */
    let task;
    try {
        const started = listener.during(() => (task = start(name, options ?? {}, game)));
        while (!signal?.aborted && !listener.during(() => advance(started))) await nextTurn();
        return listener.during(() => finish(started, name === "patch", listener.notes));
    } catch (error) {
        throw error instanceof SubpixelError && error.code === "cancelled" && signal?.aborted ? signal.reason : error;
    } finally {
        task?.free();
    }
}

/**
 * JSON would turn NaN into null, which leaves an option out, and a route into an object.
 * @param {unknown} options
 */
export const jsonOf = (options) =>
    JSON.stringify(options, (key, value) => {
        if (typeof value === "number" && !Number.isFinite(value))
            throw new RangeError(`${key} is ${value}, and must be a finite number`);
        if (key === "set" && typeof value === "string") return value.match(/\S+/g);
        return value instanceof Uint32Array ? formatKeys(value) : value;
    });

/** @type {(name: string, options: object, game: Game | undefined) => Handle} */
const start = (name, options, game) =>
    withScratch((scratch) => {
        const texts = [scratch.putText(name, "the job's name"), scratch.putText(jsonOf(options), "options")];
        const subject = game === undefined ? 0 : handleOf(game);
        const made = scratch.ask(uint32, "job_start", ...texts, subject, Listener.putControl(scratch));
        return new Handle(made, "job", "job_destroy");
    });

/** @param {Handle} task */
const advance = (task) => ask(int32, "job_advance", task, sliceSeconds) !== 0;

/** A timer would wait 4 ms in a browser, and a second in a tab that is out of sight. */
function nextTurn() {
    const { port1, port2 } = new MessageChannel();
    return new Promise((resume) => {
        port1.onmessage = () => resume(port1.close());
        port2.postMessage(null);
    });
}

/** @type {(task: Handle, makesBytes: boolean, notes: string[]) => Report} */
function finish(task, makesBytes, notes) {
    const at = ask(uint32, "job_finish", task);
    try {
        const { yes, json, text, data, count, errors } = structs.report.read(at);
        const [route, bytes] = [copyWords(data, makesBytes ? 0 : count), copyBytes(data, makesBytes ? count : 0)];
        const report = { yes, json: JSON.parse(json), text, route, bytes, notes };
        if (errors !== "") throw Object.assign(new SubpixelError(errors, "invalid"), { report });
        return report;
    } finally {
        library._subpixel_report_destroy(at);
    }
}
