// Scenarios, and the files that they name. Node has the real disk, and a browser has one in memory.
/** @import { Settings } from "./game.js" */
import { withScratch } from "./calls.js";
import { makeGame, putSettings } from "./game.js";
import { jsonOf } from "./jobs.js";
import { wrongType } from "./layout.js";
import { host, library, ready } from "./library.js";
import { Listener } from "./listener.js";

/**
 * @typedef {object} LoadOptions
 * @property {Settings} [set] Changes to the scenario's rules.
 * @property {string[]} [code] Cheat codes.
 * @property {string} [game] The game to play a map in.
 * @property {string[]} [solid] A map's solid layers.
 * @property {string[]} [fields] Fields that you will read, if the scenario's usual state lacks them.
 * @property {string} [disassembly] Where a real Sonic 2 act comes from.
 * @property {string} [rom]
 * @property {(text: string) => void} [onNote] Gets what was left out, assumed or rounded.
 */

/**
 * Makes the game that a scenario file or a Tiled map describes.
 * @param {string} path
 * @param {LoadOptions} [options]
 */
export async function load(path, options = {}) {
    if (typeof options !== "object") throw wrongType("options", options, "an object, such as { set: { gravity: 48 } }");
    const { onNote, ...others } = options;
    await ready();
    return new Listener({ onNote }).during(() =>
        withScratch((scratch) => {
            const texts = [scratch.putText(path, "path"), scratch.putText(jsonOf(others), "options")];
            return makeGame(scratch, "load_with", ...texts, Listener.putControl(scratch));
        }),
    );
}

/**
 * The same from a scenario's text.
 * @param {string} toml
 * @param {{ folder?: string, set?: Settings }} [options] The files that it names are looked for in `folder`.
 */
export async function loadText(toml, { folder = ".", set } = {}) {
    await ready();
    return withScratch((scratch) =>
        makeGame(
            scratch,
            "load_text",
            scratch.putText(toml, "toml"),
            scratch.putText(folder, "folder"),
            putSettings(scratch, set),
        ),
    );
}

/**
 * In a browser, puts a file where `load` and the jobs will find it.
 * @param {string} path
 * @param {string | ArrayBuffer | Uint8Array} contents
 */
export async function addFile(path, contents) {
    if (host.hasDisk) throw new Error("in Node, Subpixel reads the disk itself; write the file with node:fs");
    const data = contents instanceof ArrayBuffer ? new Uint8Array(contents) : contents;
    if (typeof data !== "string" && !(data instanceof Uint8Array)) throw wrongType("contents", data, "text or bytes");
    await withFile(path, "cannot be added; it or one of its folders has the name of something else", () => {
        library.FS.mkdirTree(path.replace(/[^/]*$/, ""));
        library.FS.writeFile(path, data);
    });
}

/**
 * A file that a job has written, such as a plot.
 * @param {string} path
 */
export const readFile = (path) =>
    withFile(path, "there is no such file; check the path", () => library.FS.readFile(path));

/** @type {<T>(path: string, problem: string, work: () => T) => Promise<T>} */
async function withFile(path, problem, work) {
    if (typeof path !== "string") throw wrongType("path", path, "a string");
    await ready();
    try {
        return work();
    } catch (cause) {
        throw new Error(`${path}: ${problem}`, { cause });
    }
}
