// The package's idea of the C interface, as assertions for a WebAssembly compiler.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import test from "node:test";
import { Button, lag, NinjaGaidenCell, player2 } from "subpixel";
import { powerOnSeed } from "./node_modules/subpixel/src/puyo.js";
import * as structs from "./node_modules/subpixel/src/structs.js";
import { inCheckout } from "./support.js";

const snake = (name) => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

/** Each enumeration's constants, with % for the name; then those that break the pattern. */
const constants = {
    status: ["ERROR_%", { ok: "OK" }],
    valueKind: ["%"],
    sonicSolid: ["SONIC_%"],
    sonicPaths: ["SONIC_PATH_%", { both: "SONIC_BOTH_PATHS" }],
    sonicAim: ["SONIC_AIM_%"],
    sonicSide: ["SONIC_SIDE_%"],
    sonicShield: ["SONIC_%_SHIELD"],
    sonicLook: ["SONIC_LOOK_%"],
    sonicKind: ["SONIC_KIND_%"],
    sonicFlip: ["SONIC_FLIP_%", { none: "SONIC_FLIP_X & 0", both: "SONIC_FLIP_X | SUBPIXEL_SONIC_FLIP_Y" }],
    puyoCell: [
        "PUYO_%",
        {
            ".": "PUYO_EMPTY",
            O: "PUYO_GARBAGE",
            R: "PUYO_RED",
            G: "PUYO_GREEN",
            B: "PUYO_BLUE",
            Y: "PUYO_YELLOW",
            P: "PUYO_PURPLE",
        },
    ],
    puyoRotation: ["PUYO_%"],
    puyoRouteKind: ["PUYO_%"],
    puyoCancel: ["PUYO_CANCEL_%", { none: "PUYO_NO_CANCEL" }],
};

function* claims() {
    for (const [name, layout] of Object.entries(structs)) {
        if (layout.names) {
            const [pattern, irregular = {}] = constants[name];
            for (const [value, label] of layout.names.entries()) {
                yield `(SUBPIXEL_${irregular[label] ?? pattern.replace("%", label.toUpperCase())}) == ${value}`;
            }
            continue;
        }
        const type = `subpixel_${snake(name)}`;
        yield `sizeof(${type}) == ${layout.size}`;
        for (const [key, [member, offset]] of layout.places) {
            yield `offsetof(${type}, ${snake(key)}) == ${offset} && sizeof((${type}*)0)->${snake(key)} == ${member.size}`;
        }
    }
    for (const [name, bit] of Object.entries(Button)) yield `SUBPIXEL_${name.toUpperCase()} == ${bit}`;
    for (const [name, bit] of Object.entries(NinjaGaidenCell))
        yield `SUBPIXEL_NINJA_GAIDEN_${snake(name).toUpperCase()} == ${bit}`;
    for (let frames = 0; frames <= 63; ++frames) yield `SUBPIXEL_LAG(${frames}) == ${lag(frames)}u`;
    yield `SUBPIXEL_A << SUBPIXEL_PLAYER_2 == ${player2(Button.a)}`;
    yield `SUBPIXEL_PUYO_POWER_ON_SEED == ${powerOnSeed}`;
}

const compile = (all) =>
    spawnSync("emcc", ["-fsyntax-only", "-I", inCheckout("bindings/c/include"), "-x", "c", "-"], {
        input: `#include <subpixel/subpixel.h>\n${all.map((claim) => `_Static_assert(${claim}, "");`).join("\n")}`,
        encoding: "utf8",
    });

test("structs and constants agree with the C headers", () => {
    const { status, stderr } = compile([...claims()]);
    assert.equal(status, 0, stderr);
    assert.match(compile(["sizeof(subpixel_sonic_rect) == 1"]).stderr, /static_assert failed/);
});
