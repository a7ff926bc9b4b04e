import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import test from "node:test";
import { Board, job, load, ready } from "subpixel";
import { inCheckout, native } from "./support.js";

const reference = inCheckout("reference");
const expected = native("bench", reference, "--repeat", "1");

test("the module gives the native signature over all recordings", async (t) => {
    const { json } = await job("bench", { path: reference, repeat: 1 });
    assert.deepEqual([json.items, json.signature], [expected.items, expected.signature]);
    t.diagnostic(`${json.items} frames, signature ${json.signature}`);
});

/** FNV-1a, as Signature in core/replay.hpp, in halves because BigInt would take minutes. */
class Signature {
    high = 0xcbf29ce4;
    low = 0x84222325;

    add(value) {
        const halves = Number.isNaN(value) ? [0, 0x80000000] : [value >>> 0, Math.floor(value / 2 ** 32)];
        for (let byte = 0; byte < 8; ++byte) {
            const low = (this.low ^ ((halves[byte >> 2] >>> (8 * (byte & 3))) & 0xff)) >>> 0;
            this.high = (Math.imul(this.high, 0x1b3) + (low << 8) + Math.floor((low * 0x1b3) / 2 ** 32)) >>> 0;
            this.low = Math.imul(low, 0x1b3) >>> 0;
        }
    }

    toString() {
        return [this.high, this.low].map((half) => half.toString(16).padStart(8, "0")).join("");
    }
}

function* casesIn(folder) {
    for (const entry of readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1))) {
        const file = path.join(folder, entry.name);
        if (entry.isDirectory()) yield* casesIn(file);
        else if (file.endsWith(".toml") && existsSync(file.replace(/toml$/, "csv"))) yield file;
    }
}

test("so do step, get and getText", async () => {
    const signature = new Signature();
    let frames = 0;
    for (const scenario of casesIn(reference)) {
        const trace = scenario.replace(/toml$/, "csv");
        const header = readFileSync(trace, "utf8")
            .match(/^frame.*/m)[0]
            .split(",");
        const fields = header.filter((name) => !/^(frame|lag|input2?)$/.test(name));
        const game = await load(scenario, { fields }).catch((error) => assert.match(error.message, /disassembly/));
        if (!game) continue;
        const columns = game.fields().filter((field) => field.traced);
        for (const input of game.loadInputs(trace)) {
            game.step(input);
            ++frames;
            for (const { name, kind } of columns) {
                if (kind !== "text") signature.add(game.get(name));
                else for (const letter of game.getText(name)) signature.add(letter.charCodeAt(0));
            }
        }
        game.free();
    }
    assert.deepEqual([frames, String(signature)], [expected.items, expected.signature]);
});

test("the recorded Puyo boards resolve as they did", async () => {
    await ready();
    const [header, ...rows] = readFileSync(inCheckout("reference/puyo-chains.csv"), "utf8")
        .trim()
        .split("\n")
        .map((line) => line.split(","));
    const cell = (row, name) => row[header.indexOf(name)];
    assert.ok(rows.length > 100);
    assert.deepEqual(
        Board.resolveAll(rows.map((row) => new Board(cell(row, "board")))).map(({ links, score }) => [links, score]),
        rows.map((row) => [Number(cell(row, "chains")), Number(cell(row, "score"))]),
    );
});
