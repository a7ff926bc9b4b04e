// The NES games in rooms of your own. A room is 16 columns by 12 rows of 16 px cells.
/** @import { Settings } from "./game.js" */
/** @import { Layout } from "./layout.js" */
import { withScratch } from "./calls.js";
import { makeGame, putSettings } from "./game.js";
import { uint8, uint16, whole } from "./layout.js";
import { ready } from "./library.js";

/** @typedef {{ x: number, y: number, set?: Settings }} Start */

/** @type {(maker: string, item: Layout<number>, room: ArrayLike<number>, start: Start) => Promise<import("./game.js").Game>} */
async function createIn(maker, item, room, { x, y, set }) {
    await ready();
    return withScratch((scratch) =>
        makeGame(
            scratch,
            maker,
            putSettings(scratch, set),
            ...scratch.putArray(item, room, "the room"),
            whole(x, "x"),
            whole(y, "y"),
        ),
    );
}

/**
 * @param {ArrayLike<number>} rows From the top, with bit n set where column n is solid.
 * @param {Start} start The turtle's centre, which is 20 px above his floor.
 */
export const createTmnt = (rows, start) => createIn("tmnt_create", uint16, rows, start);

/** A cell is any sum of these. Right and left are the side of Ryu that the cell is on. */
export const NinjaGaidenCell = Object.freeze({
    stopsRight: 1,
    holdOnRight: 2,
    stopsLeft: 4,
    holdOnLeft: 8,
    floor: 16,
    ladder: 32,
});

/**
 * @param {ArrayLike<number>} cells Row by row. The first row begins at y = 64.
 * @param {Start} start Ryu's feet.
 */
export const createNinjaGaiden = (cells, start) => createIn("ninja_gaiden_create", uint8, cells, start);
