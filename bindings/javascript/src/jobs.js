// The command line's jobs.
/** @import { Game } from "./game.js" */
/** @import { JobOptions } from "./job_options.js" */
/** @import { Callbacks } from "./listener.js" */
import { ask, copyBytes, copyWords, Handle, SubpixelError, withScratch } from "./calls.js";
import { cloneWithWorld, handleOf } from "./game.js";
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
    const { signal } = control;
    const listener = new Listener(control);
    const json = jsonOf(options ?? {});
    // The caller may play on before we next have a turn.
    const game = control.game === undefined ? undefined : cloneWithWorld(control.game);
    /** @type {Handle | undefined} */
    let task;
    try {
        await ready();
        signal?.throwIfAborted();
        const started = listener.during(() =>
            withScratch((scratch) => {
                const texts = [scratch.putText(name, "the job's name"), scratch.putText(json, "options")];
                const made = scratch.ask(
                    uint32,
                    "job_start",
                    ...texts,
                    game ? handleOf(game) : 0,
                    Listener.putControl(scratch),
                );
                return (task = new Handle(made, "job", "job_destroy"));
            }),
        );
        while (!signal?.aborted && !listener.during(() => advance(started)))
            await new Promise((resume) => setTimeout(resume));
        return listener.during(() => finish(started, name === "patch"));
    } catch (error) {
        throw error instanceof SubpixelError && error.code === "cancelled" && signal?.aborted ? signal.reason : error;
    } finally {
        task?.free();
        game?.free();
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

/** @param {Handle} task */
const advance = (task) => ask(int32, "job_advance", task, sliceSeconds) !== 0;

/** @type {(task: Handle, makesBytes: boolean) => Report} */
function finish(task, makesBytes) {
    const report = ask(uint32, "job_finish", task);
    try {
        const { yes, json, text, data, count } = structs.report.read(report);
        const [steps, size] = makesBytes ? [0, count] : [count, 0];
        return { yes, json: JSON.parse(json), text, route: copyWords(data, steps), bytes: copyBytes(data, size) };
    } finally {
        library._subpixel_report_destroy(report);
    }
}
