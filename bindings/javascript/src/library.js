// Loads the WebAssembly module, once.
/** @import { Library } from "./subpixel.js" */

/** @typedef {{ hasDisk: boolean, instantiate: (wasm?: string | URL) => Promise<Library> }} Host */

/** @type {Host} */
export let host = {
    hasDisk: false,
    async instantiate(wasm) {
        const { default: instantiate } = await import("./subpixel.js");
        return instantiate(wasm === undefined ? {} : { locateFile: () => String(wasm) });
    },
};

/** @param {Host} other */
export function useHost(other) {
    host = other;
}

/** @type {Library} */
export let library = new Proxy(/** @type {Library} */ ({}), {
    get() {
        throw new Error("Subpixel has not loaded yet; call `await ready()` first");
    },
});

/** @type {Promise<void> | undefined} */
let loading;

/**
 * Loads the library. Every function that returns a promise does this by itself.
 * @param {{ wasm?: string | URL }} [options] Where subpixel.wasm is, if it is no longer beside this module.
 * @returns {Promise<void>}
 */
export function ready({ wasm } = {}) {
    loading ??= host.instantiate(wasm).then(
        (loaded) => void (library = loaded),
        (cause) => {
            loading = undefined;
            throw new Error(`cannot load ${wasm ?? "subpixel.wasm"}; say where it is with ready({ wasm })`, { cause });
        },
    );
    return loading;
}
