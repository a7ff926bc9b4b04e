// Sonic's terrain from your own arrays, a Tiled map's objects, and the Drop Dash alone.
/** @import { Settings } from "./game.js" */
import { call, Handle, withScratch } from "./calls.js";
import { makeGame, putSettings } from "./game.js";
import { checkKeys, int32, textAt, truth, uint8, uint16, uint32, whole } from "./layout.js";
import { ready } from "./library.js";
import * as structs from "./structs.js";

/** @typedef {ReturnType<typeof structs.sonicShape.read>} Shape The collision of one 16 px tile. */
/** @typedef {Partial<ReturnType<typeof structs.sonicCell.read>>} Cell `shape` is an index into the level's shapes. */
/** @typedef {ReturnType<typeof structs.sonicPaths.read>} Paths */
/** @typedef {Partial<ReturnType<typeof structs.sonicSwapper.read>>} Swapper */
/** @typedef {{ x: number, y: number, aim?: ReturnType<typeof structs.sonicAim.read>, red?: boolean }} Spring */

/**
 * What the camera may show, and the water. A right or bottom of 0 is the terrain's own edge.
 * @typedef {{ left?: number, right?: number, top?: number, bottom?: number, waterY?: number | null, bossLock?: boolean, scrollX?: number }} Bounds
 */

/**
 * @typedef {object} Level
 * @property {number} columns
 * @property {number} rows
 * @property {Shape[]} shapes
 * @property {{ cells: Cell[], paths?: Paths }[]} layers Each has its cells row by row, with `{}` for an empty one.
 * @property {Swapper[]} [swappers]
 * @property {Spring[]} [springs]
 * @property {Bounds} [bounds]
 * @property {boolean} [repeats] Sensors beyond an edge see the opposite one. The size must be a power of two each way.
 */

/** @param {Bounds} bounds */
export const boundsForC = ({ waterY = null, ...others }) => ({
    ...others,
    hasWater: waterY !== null,
    waterY: waterY ?? 0,
});

/**
 * The shape of a picture.
 * @param {ArrayLike<number>} rows A tile's 16 rows from the top, with bit n set where column n is solid.
 * @param {number} [angle] 0 to 255. By default, the picture gives it.
 * @returns {Shape}
 */
export const shapeOf = (rows, angle = -1) =>
    withScratch((scratch) =>
        scratch.ask(
            structs.sonicShape,
            "sonic_shape_of",
            ...scratch.putArray(uint16, rows, "rows"),
            whole(angle, "angle"),
        ),
    );

/**
 * @param {"sonic1" | "sonic2" | "sonic3k" | "mania"} name
 * @param {Level} level
 * @param {{ x: number, y: number, set?: Settings }} start His centre, which is 20 px above his floor.
 */
export async function createSonic(name, level, { x, y, set }) {
    await ready();
    checkKeys(level, "the level", ["columns", "rows", "shapes", "layers", "swappers", "springs", "bounds", "repeats"]);
    return withScratch((scratch) => {
        const eachLayer = Array.from(level.layers, (layer) => {
            const [cells, cellCount] = scratch.putArray(structs.sonicCell, layer.cells, "cells");
            return { ...layer, cells, cellCount };
        });
        const [layers, layerCount] = scratch.putArray(structs.sonicLayer, eachLayer, "layers");
        const [shapes, shapeCount] = scratch.putArray(structs.sonicShape, level.shapes, "shapes");
        const [swappers, swapperCount] = scratch.putArray(structs.sonicSwapper, level.swappers ?? [], "swappers");
        const [springs, springCount] = scratch.putArray(structs.sonicSpring, level.springs ?? [], "springs");
        const arrays = { layers, layerCount, shapes, shapeCount, swappers, swapperCount, springs, springCount };
        const at = scratch.put(
            structs.sonicLevel,
            { ...level, ...arrays, bounds: boundsForC(level.bounds ?? {}) },
            "level",
        );
        return makeGame(
            scratch,
            "sonic_create",
            scratch.putText(name, "name"),
            putSettings(scratch, set),
            at,
            whole(x, "x"),
            whole(y, "y"),
        );
    });
}

/**
 * All of a Tiled map's objects, whatever their types. `x` and `y` are an object's middle.
 * @param {string} path
 */
export async function loadMap(path) {
    await ready();
    return withScratch((scratch) => {
        const map = new Handle(
            scratch.ask(uint32, "sonic_map_load", scratch.putText(path, "path")),
            "map",
            "sonic_map_destroy",
        );
        return scratch.askArray(structs.sonicMapObject, "sonic_map_objects", map).map((object, index) => ({
            ...object,
            /** @param {string} name In lower case, with `_` for spaces and dashes. */
            property: (name) => propertyOf(map, index, name),
        }));
    });
}

/** @type {(map: Handle, index: number, name: string) => string | undefined} */
function propertyOf(map, index, name) {
    const at = withScratch((scratch) =>
        scratch.ask(uint32, "sonic_map_property", map, index, scratch.putText(name, "name")),
    );
    return at !== 0 ? textAt(at) : undefined;
}

/**
 * The Drop Dash's charge, for a game that keeps its own collision. Set the counter to 1 on a jump and to 0 on landing.
 * Call this on each frame of a jump until it is charged, except while the player rises faster than 4 px a frame.
 * @param {number} counter
 * @param {{ jumpPressed: boolean, jumpHeld: boolean, frames?: number }} buttons
 */
export const chargeDropDash = (counter, { jumpPressed, jumpHeld, frames = 20 }) =>
    withScratch((scratch) => {
        const at = scratch.put(uint8, counter, "counter");
        const charged = scratch.ask(
            int32,
            "drop_dash_charge",
            at,
            truth(jumpPressed, "jumpPressed"),
            truth(jumpHeld, "jumpHeld"),
            whole(frames, "frames"),
        );
        return { counter: uint8.read(at), charged: charged !== 0 };
    });

/**
 * The dash's speed and facing, in any one unit. In Mania `base` is 8 px a frame, and `cap` is 12.
 * @param {Partial<ReturnType<typeof structs.dropDashLanding.read>>} landing The player on the frame after touchdown.
 * @param {number} base
 * @param {number} cap
 */
export const launchDropDash = (landing, base, cap) =>
    withScratch((scratch) => {
        const at = scratch.put(structs.dropDashLanding, landing, "landing");
        call("drop_dash_launch", at, whole(base, "base"), whole(cap, "cap"));
        const { groundSpeed, facingLeft } = structs.dropDashLanding.read(at);
        return { groundSpeed, facingLeft };
    });
