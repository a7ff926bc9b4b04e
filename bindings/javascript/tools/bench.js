// After `./dev npm` and `./dev build`: times the package beside the native build, on each folder of recordings named.
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";

/** @type {typeof import("subpixel")} */
const { load } = await import(new URL("../../../build/npm/src/node.js", import.meta.url).href);

/** The least of several timings is the one that other programs disturbed least. @param {() => number} time */
const best = (time) => Math.min(...Array.from({ length: 5 }, time));

/** @param {string} folder */
async function loadCases(folder) {
    const traces = readdirSync(folder)
        .filter((name) => name.endsWith(".csv"))
        .map((name) => `${folder}/${name}`);
    const cases = [];
    for (const trace of traces.filter((trace) => existsSync(trace.replace(/csv$/, "toml")))) {
        const game = await load(trace.replace(/csv$/, "toml"));
        cases.push({ game, inputs: game.loadInputs(trace) });
    }
    return cases;
}

const usual = [
    "sonic2",
    "mania",
    "mania-objects",
    "sonic-objects",
    "tmnt",
    "ninja-gaiden",
    "puyo-pair",
    "puyo-match",
].map((name) => `reference/${name}`);
/** @type {Record<string, object>} */
const table = {};
for (const folder of process.argv.length > 2 ? process.argv.slice(2) : usual) {
    const cases = await loadCases(folder);
    const frames = cases.reduce((sum, { inputs }) => sum + inputs.length, 0);
    const repeat = Math.ceil(500_000 / frames);
    /** @param {(game: import("subpixel").Game, inputs: Uint32Array) => void} play */
    const time = (play) =>
        best(() => {
            // Processor time, as `subpixel bench` measures.
            const start = process.cpuUsage();
            for (let pass = 0; pass < repeat; ++pass) {
                for (const { game, inputs } of cases) {
                    game.reset();
                    play(game, inputs);
                }
            }
            const { user, system } = process.cpuUsage(start);
            return (1000 * (user + system)) / (repeat * frames);
        });
    const run = time((game, inputs) => game.run(inputs));
    const step = time((game, inputs) => inputs.forEach((input) => game.step(input)));
    const command = ["bench", folder, "--repeat", String(3 * repeat), "--json"];
    const nativeTime = () => JSON.parse(execFileSync("build/subpixel", command, { encoding: "utf8" })).ns_per_item;
    const native = Math.min(nativeTime(), nativeTime());
    const figures = {
        "frames a run": frames / cases.length,
        "C++ run, ns a frame": native,
        run,
        ratio: run / native,
        step,
    };
    table[folder] = Object.fromEntries(
        Object.entries(figures).map(([name, value]) => [name, Number(value.toFixed(2))]),
    );
}
console.table(table);
