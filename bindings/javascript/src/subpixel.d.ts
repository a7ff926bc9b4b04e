// The loader that Emscripten writes for browsers. Node's, subpixel.cjs, has the same shape.
export interface Library {
    HEAPU8: Uint8Array;
    HEAPU32: Uint32Array;
    /** The functions themselves. Those that begin with `_` are stubs that look them up. */
    asm: Record<string, (...values: (number | bigint)[]) => number>;
    FS: {
        mkdirTree(path: string): void;
        writeFile(path: string, data: Uint8Array | string): void;
        readFile(path: string): Uint8Array;
    };
    addFunction(callback: (...values: number[]) => number | void, signature: string): number;
    [name: `_${string}`]: (...values: (number | bigint)[]) => number;
}

export default function instantiate(options: { wasmBinary?: Uint8Array; locateFile?: () => string }): Promise<Library>;
