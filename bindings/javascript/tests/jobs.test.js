import assert from "node:assert/strict";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import test from "node:test";
import { create, job, load, Sonic } from "subpixel";
import { acrossGap, gap, inCheckout, native } from "./support.js";

const race = { scenario: inCheckout("problems/loop-race.toml"), goal: "x >= 2600" };
const endless = { ...race, time_limit: 3000, memory: "100M" };
mkdirSync("out é");

test("a search gives the native answer, whose route plays", async () => {
    const { json, route } = await job("solve", {
        ...race,
        max_states: 2e6,
        time_limit: 3000,
        output: "out é/race.keys",
    });
    const limits = ["--max-states", "2000000", "--time-limit", "3000"];
    assert.equal(json.keys, native("solve", race.scenario, "--goal", race.goal, ...limits).keys);
    const game = await load(race.scenario);
    assert.deepEqual(game.loadInputs("out é/race.keys"), route);
    game.run(route);
    assert.ok(game.get("x") >= 2600);
});

test("every job runs", async () => {
    const plan = inCheckout("problems/forgiving-jump.toml");
    const sonic = inCheckout("examples/sonic/flat.toml");
    const requests = {
        games: {},
        run: { scenario: gap, keys: "R*9 RA*2 R*30", trace: "out é/a.csv", plot: "out é/a.svg" },
        verify: { path: inCheckout("reference/tmnt") },
        diff: { a: "out é/a.csv", b: "out é/a.csv" },
        compare: { scenario: gap, keys: ["R*9", "RA*9"] },
        solve: { scenario: gap, ...acrossGap },
        hunt: { scenario: sonic, against: { gravity: 40 }, apart: "y=2", buttons: "A" },
        window: { scenario: gap, keys: "R*{0..20} RA*{1..12} R*60", goal: acrossGap.goal, avoid: acrossGap.avoid },
        tune: { plan, trials: 4 },
        patch: { game: "sonic2", set: { gravity: 40 }, format: "genie" },
        decode: { code: "SXIOPO" },
        encode: { console: "nes", parts: ["0x91D9", "0xAD"] },
        chain: { board: "RRRR.." },
        versus: { scenario: inCheckout("examples/puyo/match.toml"), p1: "greedy", p2: "greedy", max_frames: 300 },
        convert: { in: "out é/a.csv", out: "out é/a.keys" },
        bench: { path: inCheckout("reference/tmnt"), repeat: 1 },
    };
    assert.deepEqual(Object.keys(requests).sort(), (await job("jobs", {})).json.jobs.map(({ name }) => name).sort());
    for (const [name, options] of Object.entries(requests)) {
        const report = await job(name, options);
        assert.ok(report.yes && report.text !== "", `${name}: ${report.text}`);
        assert.equal(report.bytes.length > 0, name === "patch");
    }
});

test("files are replaced as on the command line, and others are left alone", async () => {
    mkdirSync("kept");
    writeFileSync("kept/notes.txt", "Dear diary");
    await assert.rejects(job("run", { scenario: gap, keys: "R", trace: "kept/notes.txt" }), /force/);
    assert.equal(readFileSync("kept/notes.txt", "utf8"), "Dear diary");
    await job("run", { scenario: gap, keys: "R", trace: "kept/notes.txt", force: true });
    await job("run", { scenario: gap, keys: Uint32Array.of(8, 8), trace: "kept/notes.txt" });
    assert.equal(readFileSync("kept/notes.txt", "utf8").trim().split("\n").length, 3);
    await assert.rejects(job("run", { scenario: gap, keys: "R", trace: "kept/no/a.csv" }), { name: "SubpixelError" });
    assert.deepEqual(readdirSync("kept"), ["notes.txt"]);
});

test("a report has its notes, and a case that cannot be read rejects with the rest", async () => {
    const { notes } = await job("run", { scenario: gap, keys: "R", set: "walk_speed=3.3px" });
    assert.match(notes.join(), /walk_speed/);
    writeFileSync("bad.toml", "game = 'nothing'");
    writeFileSync("bad.csv", "frame,input,x\n1,R,0\n");
    await assert.rejects(
        job("verify", { path: ["bad.toml", inCheckout("reference/sonic2/loop.toml")] }),
        (error) => error.message.includes("bad.toml") && error.report.json.cases === 2,
    );
});

test("a job keeps the game as it was at the call", async () => {
    const game = await create("sonic2");
    const sonic = new Sonic(game).openWorld();
    game.run("R*30");
    const options = { goal: `x >= ${game.get("x") + 40}`, buttons: "R" };
    const expected = await job("solve", options, { game });
    const searching = job("solve", options, { game });
    sonic.setBounds({ right: game.get("x") + 1 });
    game.free();
    assert.ok(expected.route.length > 0);
    assert.deepEqual((await searching).route, expected.route);
});

test("a search lets the event loop run, and gives its best so far when it is stopped from there", async () => {
    const stopper = new AbortController();
    const onProgress = (text) => /best \d+/.test(text) && setTimeout(() => stopper.abort());
    const { yes, json } = await job("solve", endless, { onProgress, signal: stopper.signal });
    assert.ok(yes && !json.optimal);
});

test("a job with no best so far rejects with the signal's reason", async () => {
    const stopper = new AbortController();
    const control = { onProgress: () => stopper.abort("enough"), signal: stopper.signal };
    await assert.rejects(job("verify", { path: inCheckout("reference") }, control), (reason) => reason === "enough");
    await assert.rejects(job("games", {}, control), (reason) => reason === "enough");
});

test("a callback may use the library, and what it throws is what the job rejects with", async () => {
    const [game, failure] = [await create("sonic2"), new Error("ours")];
    const onProgress = () => {
        game.run("R*9");
        assert.throws(() => game.get("z"));
        throw failure;
    };
    await assert.rejects(job("solve", endless, { onProgress }), (error) => error === failure);
});
