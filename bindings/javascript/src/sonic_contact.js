// Your own objects in any Sonic game, the camera, the pose and a world that changes.
/** @import { Argument, Scratch } from "./calls.js" */
/** @import { Game } from "./game.js" */
/** @import { Input } from "./input.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Bounds, Paths, Shape, Spring } from "./sonic_level.js" */
import { ask, call, copyBytes, withScratch } from "./calls.js";
import { handleOf, openWorld } from "./game.js";
import { inputOf } from "./input.js";
import { choice, flag, int32, truth, uint8, uint16, uint32, whole, wrongType } from "./layout.js";
import { boundsForC } from "./sonic_level.js";
import * as structs from "./structs.js";

/** @typedef {{ memory?: number }} Memory What one object remembers of one player. For a second player, pass a `{}` of its own. */

const yesOrNo = flag(int32);

/** @type {(pixels: unknown, name: string) => number} */
function fine(pixels, name) {
    if (typeof pixels !== "number") throw wrongType(name, pixels, "a number");
    if (!(Math.abs(pixels) < 32767)) throw new RangeError(`${name} is ${pixels}, and must be within 32767 px of 0`);
    return Math.round(pixels * 65536);
}

/** An object's rectangle in whole pixels, where it is on this frame. */
export class Body {
    /** The move that brought it here, in 1/65536 pixel. */
    dx = 0;
    dy = 0;
    leftFraction = 0;
    topFraction = 0;
    /** What it remembers of the player. It may be skipped while he is far away and this is 0. */
    memory = 0;

    /**
     * @param {number} left
     * @param {number} top
     * @param {number} width
     * @param {number} height
     */
    constructor(left, top, width, height) {
        this.left = left;
        this.top = top;
        this.width = width;
        this.height = height;
    }

    /**
     * Makes this frame's move, in pixels, to the nearest 1/65536. A body that stops needs a move of nothing.
     * @param {number} dx
     * @param {number} dy
     */
    moveBy(dx, dy) {
        withScratch((scratch) => {
            const at = scratch.put(structs.sonicBody, this, "body");
            call("sonic_move_body", at, fine(dx, "dx"), fine(dy, "dy"));
            Object.assign(this, structs.sonicBody.read(at));
        });
    }
}

/** @type {(scratch: Scratch, body: Body) => number} */
const putBody = (scratch, body) => scratch.put(structs.sonicBody, body, "body");

/**
 * What can be done to the player of a Sonic game. Places are in pixels, and speeds in the game's own unit. The
 * routines from `box` to `giveAir` go between `beginFrame` and `endFrame`, in any order.
 */
export class Sonic {
    #game;
    #handle;

    /** @param {Game} game */
    constructor(game) {
        this.#game = game;
        this.#handle = handleOf(game);
        this.bounds(); // Any other game is refused.
    }

    /** Call this once before `beginFrame`. The game gets a camera and its own copy of the world. */
    openWorld() {
        openWorld(this.#game);
        return this;
    }

    /**
     * Moves him and runs the level's own objects.
     * @param {Input} [input]
     */
    beginFrame(input = 0) {
        call("sonic_begin_frame", this.#handle, inputOf(input));
    }

    /** Moves the camera, and gives all the frame's events. */
    endFrame() {
        return ask(uint32, "sonic_end_frame", this.#handle);
    }

    /**
     * Solid on every side. It gives the side that he is against.
     * @param {Body} body
     * @param {Memory} [memory]
     */
    box(body, memory = body) {
        return this.#remembering(structs.sonicSide, "sonic_box", memory, (scratch) => [putBody(scratch, body)]);
    }

    /**
     * Solid from above only.
     * @param {Body} body
     * @param {Memory} [memory]
     */
    platform(body, memory = body) {
        return this.#remembering(structs.sonicSide, "sonic_platform", memory, (scratch) => [putBody(scratch, body)]);
    }

    /**
     * A platform whose top is `heights` above the body's bottom, spread evenly from the left.
     * @param {Body} body
     * @param {ArrayLike<number>} heights
     * @param {Memory} [memory]
     */
    slope(body, heights, memory = body) {
        return this.#remembering(structs.sonicSide, "sonic_slope", memory, (scratch) => [
            putBody(scratch, body),
            ...scratch.putArray(uint8, heights, "heights"),
        ]);
    }

    /**
     * A whole spring. It says whether it fired.
     * @param {Spring & Memory} spring
     * @param {Memory} [memory]
     */
    spring(spring, memory = spring) {
        return this.#remembering(yesOrNo, "sonic_meet_spring", memory, (scratch) => [
            scratch.put(structs.sonicSpring, spring, "spring"),
        ]);
    }

    /**
     * A spring's throw alone, wherever he is.
     * @param {Spring} spring
     */
    throwFrom(spring) {
        withScratch((scratch) =>
            call("sonic_throw_from", this.#handle, scratch.put(structs.sonicSpring, spring, "spring")),
        );
    }

    /** @param {Body} body */
    touches(body) {
        return withScratch((scratch) => scratch.ask(yesOrNo, "sonic_touches", this.#handle, putBody(scratch, body)));
    }

    isAttacking() {
        return ask(yesOrNo, "sonic_is_attacking", this.#handle);
    }

    /**
     * The bounce off an enemy that he has destroyed.
     * @param {Body} body
     */
    rebound(body) {
        withScratch((scratch) => call("sonic_rebound", this.#handle, putBody(scratch, body)));
    }

    /**
     * Costs him his shield, his rings or his life, and says whether it could.
     * @param {Body} body
     */
    hurt(body) {
        return withScratch((scratch) => scratch.ask(yesOrNo, "sonic_hurt", this.#handle, putBody(scratch, body)));
    }

    kill() {
        call("sonic_kill", this.#handle);
    }

    /** @type {(x: number, y: number) => void} */
    respawn(x, y) {
        call("sonic_respawn", this.#handle, whole(x, "x"), whole(y, "y"));
    }

    /**
     * Moves him as a conveyor would, to the nearest 1/65536 pixel.
     * @type {(dx: number, dy: number) => void}
     */
    moveBy(dx, dy) {
        call("sonic_move_by", this.#handle, fine(dx, "dx"), fine(dy, "dy"));
    }

    /**
     * A whole ring, by its centre. It says whether he took it.
     * @type {(x: number, y: number) => boolean}
     */
    ring(x, y) {
        return ask(yesOrNo, "sonic_ring", this.#handle, whole(x, "x"), whole(y, "y"));
    }

    /** @param {number} count */
    giveRings(count) {
        call("sonic_give_rings", this.#handle, whole(count, "count"));
    }

    /** @param {ReturnType<typeof structs.sonicShield.read>} shield */
    giveShield(shield) {
        call("sonic_give_shield", this.#handle, choice(shield, "shield", structs.sonicShield.names));
    }

    giveInvincibility() {
        call("sonic_give_invincibility", this.#handle);
    }

    giveAir() {
        call("sonic_give_air", this.#handle);
    }

    giveSpeedShoes() {
        call("sonic_give_speed_shoes", this.#handle);
    }

    /**
     * Between steps, puts his centre at a pixel. It brings a dead player back to life.
     * @type {(x: number, y: number) => void}
     */
    moveTo(x, y) {
        call("sonic_move_to", this.#handle, whole(x, "x"), whole(y, "y"));
    }

    /**
     * Throws him into the air, as a bumper would.
     * @type {(xVel: number, yVel: number) => void}
     */
    launch(xVel, yVel) {
        call("sonic_launch", this.#handle, whole(xVel, "xVel"), whole(yVel, "yVel"));
    }

    /**
     * Holds his feet at one height until he jumps or you call `leaveObject`, and gives the landing's events.
     * @param {number} surfaceY
     */
    land(surfaceY) {
        return ask(uint32, "sonic_land", this.#handle, whole(surfaceY, "surfaceY"));
    }

    leaveObject() {
        call("sonic_leave_object", this.#handle);
    }

    /** How to draw him. `rotation` is clockwise, in 512ths of a turn. */
    pose() {
        return withScratch((scratch) => {
            const at = scratch.put(structs.sonicPose, {}, "pose");
            call("sonic_get_pose", this.#handle, at);
            return structs.sonicPose.read(at);
        });
    }

    /** What the camera shows. */
    view() {
        return ask(structs.sonicRect, "sonic_get_view", this.#handle);
    }

    /**
     * The level's own objects whose tracks overlap an area, for drawing them.
     * @param {ReturnType<typeof structs.sonicRect.read>} area
     */
    objectsIn(area) {
        return withScratch((scratch) =>
            scratch.askArray(
                structs.sonicSighting,
                "sonic_objects_in",
                this.#handle,
                scratch.put(structs.sonicRect, area, "area"),
            ),
        );
    }

    /**
     * One byte a pixel, row by row: 0 is empty, 1 is solid from above, 2 from the sides and 3 all round.
     * @type {(x: number, y: number, width: number, height: number) => Uint8Array}
     */
    readTerrain(x, y, width, height) {
        const size = whole(width, "width", 0) * whole(height, "height", 0);
        return withScratch((scratch) => {
            const at = scratch.room(size);
            call("sonic_read_terrain", this.#handle, whole(x, "x"), whole(y, "y"), width, height, at, size);
            return copyBytes(at, size);
        });
    }

    /**
     * The floor, wall or ceiling near a pixel, for things that are not the player.
     * @param {number} x
     * @param {number} y
     * @param {ReturnType<typeof structs.sonicLook.read>} [look]
     * @param {boolean} [pathB]
     */
    probe(x, y, look = "down", pathB = false) {
        const way = choice(look, "look", structs.sonicLook.names);
        const { found, ...surface } = ask(
            structs.sonicSurface,
            "sonic_probe",
            this.#handle,
            whole(x, "x"),
            whole(y, "y"),
            way,
            truth(pathB, "pathB"),
        );
        return found ? surface : null;
    }

    /** @returns {Required<Bounds>} */
    bounds() {
        const { hasWater, ...bounds } = ask(structs.sonicBounds, "sonic_get_bounds", this.#handle);
        return { ...bounds, waterY: hasWater ? bounds.waterY : null };
    }

    /** @param {Bounds} changes Those that you leave out stay as they are. */
    setBounds(changes) {
        const bounds = boundsForC({ ...this.bounds(), ...changes });
        withScratch((scratch) =>
            call("sonic_set_bounds", this.#handle, scratch.put(structs.sonicBounds, bounds, "bounds")),
        );
    }

    /**
     * @param {number} column
     * @param {number} row
     * @param {Shape} shape
     * @param {ReturnType<typeof structs.sonicSolid.read>} [solid]
     * @param {Paths} [paths]
     */
    placeCell(column, row, shape, solid = "solid", paths = "both") {
        const how = [
            choice(solid, "solid", structs.sonicSolid.names),
            choice(paths, "paths", structs.sonicPaths.names),
        ];
        withScratch((scratch) =>
            call(
                "sonic_place_cell",
                this.#handle,
                whole(column, "column"),
                whole(row, "row"),
                scratch.put(structs.sonicShape, shape, "shape"),
                ...how,
            ),
        );
    }

    /**
     * @param {number} column
     * @param {number} row
     * @param {Paths} [paths]
     */
    breakCell(column, row, paths = "both") {
        call(
            "sonic_break_cell",
            this.#handle,
            whole(column, "column"),
            whole(row, "row"),
            choice(paths, "paths", structs.sonicPaths.names),
        );
    }

    /** @type {<T>(answer: Layout<T>, routine: string, keeper: Memory, put: (scratch: Scratch) => Argument[]) => T} */
    #remembering(answer, routine, keeper, put) {
        return withScratch((scratch) => {
            const values = put(scratch);
            const memory = scratch.put(uint16, keeper.memory ?? 0, "memory");
            const result = scratch.ask(answer, routine, this.#handle, ...values, memory);
            keeper.memory = uint16.read(memory);
            return result;
        });
    }
}
