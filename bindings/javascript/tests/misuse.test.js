import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import test from "node:test";
import * as subpixel from "subpixel";
import { gap, inCheckout, seeded } from "./support.js";

const { Board, Body, Builder, Computer, create, Game, job, Sonic, SubpixelError } = subpixel;

test("before the module has loaded, a call says what to do, and a failed load can be tried again", async () => {
    assert.throws(() => subpixel.parseKeys("R"), /await ready\(\)/);
    await assert.rejects(subpixel.ready({ wasm: "nowhere.wasm" }), /cannot load nowhere\.wasm/);
    await subpixel.ready();
    assert.equal(subpixel.parseKeys("R").length, 1);
});

test("bad input is an Error with the library's message", async () => {
    await assert.rejects(
        create("sonic9"),
        (error) => error instanceof SubpixelError && error instanceof Error && error.code === "unknown",
    );
    await assert.rejects(subpixel.load("é.toml"), { message: /^é\.toml: / });
    await assert.rejects(job("solve", { scenario: gap, gaol: "x > 1" }), /goal/);
    await assert.rejects(job("solve", { scenario: gap, goal: "x > 1", time_limit: NaN }), RangeError);
    const game = await create("sonic2");
    assert.throws(() => game.get("ground_sped"), /ground_speed/);
    assert.throws(() => game.setRules({ gravity: "much" }), /gravity/);
    assert.throws(() => game.restore(new Uint8Array(3)), { code: "size" });
    assert.throws(() => game.batch(2).step([0]), { code: "size" });
    assert.throws(() => game.batch(2 ** 27), SubpixelError);
    assert.throws(() => new Sonic(game).openWorld().kill(), /call beginFrame first/);
    assert.throws(() => game.step("R*2"), /use run/);
    assert.throws(() => game.step(1.5), RangeError);
    assert.throws(() => game.set("x", "1"), TypeError);
    assert.throws(() => game.get("x\0y"), /NUL/);
    assert.throws(() => new Sonic(game).moveTo(2 ** 32 + 5, 0), RangeError);
    assert.throws(() => new Sonic(game).setBounds({ watery: 5 }), /waterY/);
    const turtle = await create("tmnt");
    assert.throws(() => new Sonic(turtle), { code: "game" });
});

test("a handle cannot be used once freed, forged, or taken for another kind", async () => {
    const game = await create("sonic2");
    const [sonic, batch] = [new Sonic(game).openWorld(), game.batch(1)];
    assert.throws(() => new Game(1024), TypeError);
    assert.throws(() => Game.prototype.step.call(batch, 0), TypeError);
    assert.throws(() => new Computer("easy", 0).play(batch), TypeError);
    sonic.beginFrame();
    const freeing = {
        top: 0,
        width: 9,
        height: 9,
        get left() {
            game.free();
            return 0;
        },
    };
    assert.throws(() => sonic.box(freeing), /freed/);
    game.free();
    assert.throws(() => game.step("R"), /this game has been freed/);
    assert.equal(batch.step("R").length, 1);
    batch[Symbol.dispose]();
    assert.throws(() => batch.get("x"), /this batch has been freed/);
});

test("random calls with random arguments never trap, and leave the module sound", async () => {
    const random = seeded(2);
    const witness = await create("sonic2");
    const expected = witness.clone().trace("R*99 RA*9 R*99");
    let successes = 0;
    for (let round = 0; round < 30; ++round) {
        const game = await (round % 3 === 0
            ? create("sonic2")
            : subpixel.load(inCheckout("examples/levels/park.toml")));
        const match = await create("puyo-tsu");
        const sonic = new Sonic(game).openWorld();
        const board = new Board("RG....");
        const objects = [
            game,
            game,
            sonic,
            sonic,
            sonic,
            match,
            game.batch(2),
            board,
            new Body(100, 330, 30, 30),
            new Computer("greedy", 0),
            new Builder(board, ["RG"], { width: 2, depth: 2, guesses: 1 }),
        ];
        const values = [
            ...objects,
            game.save(),
            match.save(),
            sonic.view(),
            { x: 2 },
            { x: 99, rotation: "left" },
            subpixel.shapeOf(Array(16).fill(1)),
            undefined,
            null,
            true,
            0,
            1,
            2,
            5,
            130,
            340,
            -1,
            0.5,
            NaN,
            2 ** 31 - 1,
            -(2 ** 31),
            2 ** 60,
            1n,
            "",
            "x",
            "R",
            "RG",
            "RA*9",
            "gravity=1",
            "fire",
            "\ud800",
            [],
            [1, 2],
            ["x"],
            [null],
            new Uint8Array(0),
            new Float64Array(2),
            Symbol("s"),
        ];
        for (let turn = 0; turn < 1500; ++turn) {
            const object = objects[random(objects.length)];
            const methods = Object.getOwnPropertyNames(Object.getPrototypeOf(object)).filter(
                (name) =>
                    name !== "constructor" && typeof object[name] === "function" && (name !== "free" || turn > 1400),
            );
            const method = methods[random(methods.length)];
            const given = Array.from(
                { length: object[method].length + random(2) },
                () => values[random(values.length)],
            );
            try {
                object[method](...given);
                ++successes;
            } catch (error) {
                const isOrdinary = error instanceof Error && !(error instanceof WebAssembly.RuntimeError);
                assert.ok(isOrdinary && error.code !== "internal", `${method}: ${error?.stack}`);
            }
        }
    }
    assert.ok(successes > 5000);
    assert.deepEqual(witness.trace("R*99 RA*9 R*99"), expected);
});

test("the garbage collector frees what is forgotten, and the host's own errors stay its own", () => {
    const program = `
        import { create } from "subpixel";
        const game = await create("sonic2");
        for (let i = 0; i < 12; ++i) {  // More than the module's 2 GiB in all.
            game.batch(4_000_000);
            gc();
            await new Promise((resume) => setTimeout(resume));
        }
        console.log(process.listenerCount("uncaughtException") + process.listenerCount("unhandledRejection"));`;
    const { stdout, stderr } = spawnSync(process.execPath, ["--expose-gc", "--input-type=module", "-e", program], {
        encoding: "utf8",
    });
    assert.equal(stdout, "0\n", stderr);
});
