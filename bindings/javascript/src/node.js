// The package's entry in Node, where paths are those of the real disk.
import { constants, readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { useHost } from "./library.js";

/**
 * What Emscripten asks about each entry of an open folder. Its own answer takes two system calls, and fails the whole
 * listing if the entry has just been deleted.
 * @type {(folder: { path: string, entries?: Map<string, import("node:fs").Dirent> }, name: string) => object}
 */
function lookupNode(folder, name) {
    folder.entries ??= new Map(readdirSync(folder.path, { withFileTypes: true }).map((entry) => [entry.name, entry]));
    const entry = folder.entries.get(name);
    const { S_IFDIR, S_IFLNK, S_IFREG } = constants;
    return { id: 1, mode: entry?.isDirectory() ? S_IFDIR : entry?.isSymbolicLink() ? S_IFLNK : S_IFREG };
}

useHost({
    hasDisk: true,
    async instantiate(wasm = new URL("subpixel.wasm", import.meta.url)) {
        const library = await createRequire(import.meta.url)("./subpixel.cjs")({ wasmBinary: await readFile(wasm) });
        library.FS.lookupNode = lookupNode;
        return library;
    },
});

export * from "./index.js";
