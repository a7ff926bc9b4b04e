// The package's entry in Node, where paths are those of the real disk.
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { useHost } from "./library.js";

useHost({
    hasDisk: true,
    async instantiate(wasm = new URL("subpixel.wasm", import.meta.url)) {
        return createRequire(import.meta.url)("./subpixel.cjs")({ wasmBinary: await readFile(wasm) });
    },
});

export * from "./index.js";
