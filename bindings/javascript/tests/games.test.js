import assert from "node:assert/strict";
import test from "node:test";
import * as subpixel from "subpixel";
import { inCheckout, seeded } from "./support.js";

const { Board, Body, Builder, Button, Computer, create, Sonic } = subpixel;
await subpixel.ready();

test("in every game, step, run, trace and a batch agree on random input", async () => {
    const random = seeded(1);
    const names = await subpixel.games();
    assert.ok(names.includes("sonic2") && names.includes("puyo-tsu"));
    for (const name of names) {
        const game = await create(name);
        const [runner, tracer, batch, start] = [game.clone(), game.clone(), game.batch(2), game.save()];
        const inputs = Array.from({ length: 600 }, () => random(8192) & game.info().buttons);
        const columns = Object.entries(tracer.trace(inputs));
        const { events } = runner.runWithEvents(subpixel.formatKeys(inputs));
        assert.ok(columns.length > 3);
        inputs.forEach((input, frame) => {
            assert.equal(game.step(input), events[frame]);
            assert.equal(batch.step([0, input])[1], events[frame]);
            for (const [field, values] of columns) assert.equal(game.get(field), values[frame]);
        });
        for (const state of [runner.save(), tracer.save(), batch.save(1)]) assert.deepEqual(state, game.save());
        assert.equal(batch.get(columns[0][0])[1], game.get(columns[0][0]));
        batch.restore(1, start);
        game.restore(batch.save(1));
        runner.reset();
        assert.deepEqual(game.save(), runner.save());
        for (const { name, min, max } of [...game.fields(), ...game.rules()]) {
            assert.ok(Number.isSafeInteger(min) && Number.isSafeInteger(max), `${name} does not fit a number`);
        }
    }
});

test("a run is the same as text, and as a short or a long array", async () => {
    for (const keys of ["R*90 RA*9", "R*4090 LA*6", "R*4090 LA*7"]) {
        const [typed, given] = [await create("sonic2"), await create("sonic2")];
        typed.run(keys);
        given.run(subpixel.parseKeys(keys));
        assert.deepEqual(given.save(), typed.save());
        assert.notEqual(given.get("y_vel"), 0);
    }
});

test("rules, fields and the start can be changed", async () => {
    const game = await create("sonic2", { gravity: 40, drop_dash: true });
    assert.deepEqual([game.getRule("gravity"), game.getRule("drop_dash")], [40, 1]);
    game.setRules("gravity=0.25px drop_dash=false");
    assert.deepEqual([game.getRule("gravity"), game.getRule("drop_dash")], [64, 0]);
    game.setStart("x", 500);
    game.set("x_vel", -300);
    game.set("facing_left", true);
    assert.deepEqual([game.get("x"), game.getText("x_vel"), game.get("facing_left")], [500, "-300", 1]);
    const batch = game.batch(2);
    batch.set("x", [300, 400]);
    assert.deepEqual([...batch.get("x")], [300, 400]);
    assert.ok(game.runWithEvents("A").events[0] & game.event("jumped"));
    assert.ok(game.events().some(({ name, bit }) => name === "jumped" && bit === game.event("jumped")));
    assert.equal(subpixel.formatKeys([Button.right | subpixel.player2("L")]), subpixel.formatKeys("R|L"));
});

async function onOwnFloor(name) {
    const cells = Array.from({ length: 64 * 16 }, (_, i) => (i >= 64 * 12 ? { solid: "solid" } : {}));
    const level = { columns: 64, rows: 16, shapes: [subpixel.shapeOf(Array(16).fill(0xffff))], layers: [{ cells }] };
    const game = await subpixel.createSonic(name, level, { x: 100, y: 172 });
    const sonic = new Sonic(game).openWorld();
    const play = (frames, input, act) =>
        Array.from({ length: frames }, () => {
            sonic.beginFrame(input);
            const result = act?.();
            sonic.endFrame();
            return result;
        });
    return { game, sonic, play };
}

for (const name of ["sonic2", "mania"]) {
    test(`${name}: solids stop him and carry him`, async () => {
        const { game, sonic, play } = await onOwnFloor(name);
        const crate = new Body(160, 160, 32, 32);
        assert.equal(play(90, "R", () => sonic.box(crate)).at(-1), "left");
        assert.equal(sonic.pose().name, "push");

        const lift = new Body(280, 150, 64, 8);
        sonic.moveTo(300, 100);
        assert.equal(play(40, "", () => sonic.platform(lift)).at(-1), "top");
        const y = game.get("y");
        play(20, "", () => (lift.moveBy(0, -0.5), sonic.platform(lift)));
        assert.deepEqual([lift.top, game.get("y")], [140, y - 10]);
    });

    test(`${name}: slopes, springs, rings and enemies`, async () => {
        const { game, sonic, play } = await onOwnFloor(name);
        const enemy = new Body(90, 160, 24, 24);
        play(1, "", () => {
            assert.ok(sonic.ring(100, 172) && !sonic.ring(400, 172));
            sonic.giveRings(4);
            sonic.giveShield("blue");
            assert.ok(sonic.touches(enemy) && !sonic.isAttacking() && sonic.hurt(enemy));
        });
        assert.deepEqual([game.get("rings"), game.get("hurt")], [5, 1]);
        play(1, "", () => sonic.kill());
        assert.equal(game.get("dead"), 1);
        play(1, "", () => sonic.respawn(500, 100));
        const spring = { x: 500, y: 184, aim: "up", red: true };
        assert.ok(play(40, "", () => sonic.spring(spring)).includes(true));
        play(1, "", () => sonic.respawn(700, 60));
        const hill = new Body(680, 120, 40, 20);
        assert.equal(play(60, "", () => sonic.slope(hill, [10, 20, 20, 10])).at(-1), "top");
    });

    test(`${name}: the world can be read and changed`, async () => {
        const { sonic } = await onOwnFloor(name);
        assert.deepEqual([...sonic.readTerrain(40, 191, 1, 2)], [0, 3]);
        assert.equal(sonic.probe(40, 185).distance, 6);
        sonic.breakCell(2, 12);
        assert.equal(sonic.probe(40, 185), null);
        sonic.placeCell(2, 11, subpixel.shapeOf(new Uint16Array(16).fill(0xffff)), "top");
        assert.deepEqual([...sonic.readTerrain(40, 191, 1, 2)], [1, 0]);
        assert.equal(sonic.bounds().waterY, null);
        sonic.setBounds({ waterY: 150 });
        assert.deepEqual([sonic.bounds().waterY, sonic.bounds().right], [150, 1024]);
    });
}

test("a map gives its objects, and a game on it shows them", async () => {
    const park = inCheckout("examples/levels/park.tmx");
    const platform = (await subpixel.loadMap(park)).find((object) => object.type === "platform");
    assert.deepEqual([platform.left, platform.property("dx"), platform.property("dz")], [1136, "0.75", undefined]);
    const notes = [];
    const game = await subpixel.load(park, {
        game: "mania",
        set: "gravity=0.25px drop_dash=false",
        onNote: (note) => notes.push(note),
    });
    assert.match(notes.join(), /checkpoint/);
    game.run("R*90");
    const seen = new Sonic(game).objectsIn({ left: 0, top: 0, right: 400, bottom: 400 });
    assert.deepEqual(
        seen.map(({ kind, gone }) => `${kind} ${gone}`),
        ["ring true", "ring true", "ring true", "box false"],
    );
});

test("the Drop Dash alone", () => {
    let [charge, frames] = [{ counter: 1, charged: false }, 0];
    while (!charge.charged && frames < 99)
        charge = subpixel.chargeDropDash(charge.counter, { jumpPressed: frames++ === 0, jumpHeld: true });
    assert.equal(frames, 21);
    assert.deepEqual(subpixel.launchDropDash({ leftHeld: true }, 8, 12), { groundSpeed: -8, facingLeft: true });
});

test("the NES games stand on floors of your own", async () => {
    const turtle = await subpixel.createTmnt(
        Array.from({ length: 12 }, (_, row) => (row === 10 ? 0xffff : 0)),
        { x: 40, y: 60 },
    );
    turtle.run(".*60");
    assert.equal(turtle.get("y"), 140);
    const cells = new Uint8Array(192).fill(subpixel.NinjaGaidenCell.floor, 16 * 8, 16 * 9);
    const ryu = await subpixel.createNinjaGaiden(cells, { x: 40, y: 150 });
    ryu.run(".*60");
    assert.equal(ryu.get("y"), 192);
});

test("Puyo: each outcome is a placement resolved, and its keys play it", async () => {
    const board = new Board("RG.... RG.... RG....");
    const outcomes = board.playAll("RG");
    assert.equal(outcomes.length, board.placements().length);
    for (const { placement, board: after, score } of outcomes) {
        const alone = board.place("RG", placement).resolve();
        assert.deepEqual([String(alone.board), alone.score], [String(after), score]);
        const review = board.review(board.route(placement).keys);
        assert.deepEqual([review.placement, review.framesLost], [placement, 0]);
    }
    assert.deepEqual([board.get(1, 13), board.with(1, 13, "O").get(1, 13)], ["G", "O"]);

    const builder = new Builder(board, ["RG", "BY"], { width: 4, depth: 3, guesses: 1 });
    assert.ok(!builder.advance(1) && builder.advance());
    assert.match(builder.candidates()[0].why, /\w+ \w+/);

    const match = await subpixel.createPuyo([{ board, pairs: ["RG"], garbageOrders: [[0, 1, 2, 3, 4, 5]] }, {}], {
        seed: 7,
    });
    assert.equal(String(Board.of(match)), String(board));
    const computer = new Computer("greedy", 1);
    for (let frame = 0; frame < 400; ++frame) match.step(computer.play(match));
    assert.ok(String(Board.of(match, 1)).match(/[RGBYP]/g).length >= 8);
});
