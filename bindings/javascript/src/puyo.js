// Puyo Puyo Tsu: boards, whole placements, the chain builder, matches and the computer player.
/** @import { Scratch } from "./calls.js" */
/** @import { Game, Settings } from "./game.js" */
/** @import { Keys } from "./input.js" */
/** @import { Layout } from "./layout.js" */
import { ask, call, copyWords, Handle, withScratch } from "./calls.js";
import { handleOf, makeGame, putSettings } from "./game.js";
import { putKeys } from "./input.js";
import { array, checkKeys, choice, int32, uint8, uint32, whole, wrongType } from "./layout.js";
import { ready } from "./library.js";
import * as structs from "./structs.js";

/** @typedef {ReturnType<typeof structs.puyoCell.read>} Cell */
/** @typedef {ReturnType<typeof structs.puyoPlacement.read>} Placement The axis's column, and the side of it that the child is on. */
/** @typedef {{ speed?: number, set?: Settings }} Turn `speed` is in 1/65536 cell a frame; by default, a round's first. */

/** @type {Layout<unknown>} A pair is two letters, the axis's first. */
const pairLayout = {
    ...structs.puyoPair,
    write(at, pair, name) {
        if (typeof pair !== "string" || pair.length !== 2) throw wrongType(name, pair, 'two letters, such as "RG"');
        structs.puyoPair.write(at, { axis: pair[0].toUpperCase(), child: pair[1].toUpperCase() }, name);
    },
};

/** @type {Layout<Board>} */
let boardLayout;

/** A value that never changes. Rows count from the top, and row 2 is the highest in sight. */
export class Board {
    #value = { planes: Array(24).fill(0) };

    static {
        boardLayout = {
            ...structs.puyoBoard,
            read: (at) => Board.#of(structs.puyoBoard.read(at)),
            write(at, board, name) {
                if (!(board instanceof Board)) throw wrongType(name, board, "a Board");
                structs.puyoBoard.write(at, board.#value, name);
            },
        };
    }

    /** @param {{ planes: number[] }} value */
    static #of(value) {
        const board = new Board();
        board.#value = value;
        return board;
    }

    /** @param {string} [text] Up to 14 rows of 6 letters from ".RGBYPO", with the bottom row last. */
    constructor(text) {
        if (text === undefined) return;
        this.#value = withScratch((scratch) =>
            scratch.ask(structs.puyoBoard, "puyo_parse_board", scratch.putText(text, "the board")),
        );
    }

    /**
     * The present board of a match's player 0 or 1.
     * @param {Game} game
     */
    static of(game, player = 0) {
        return ask(boardLayout, "puyo_get_board", handleOf(game), whole(player, "player"));
    }

    /**
     * Resolves many boards in one call.
     * @param {Board[]} boards
     */
    static resolveAll(boards) {
        return withScratch((scratch) => {
            const [at, count] = scratch.putArray(boardLayout, boards, "boards");
            const chains = scratch.ask(array(structs.puyoChain, count), "puyo_resolve_batch", at, count);
            return array(boardLayout, count)
                .read(at)
                .map((board, i) => ({ board, ...chains[i] }));
        });
    }

    toString() {
        return this.#use((scratch, at) => scratch.askText("puyo_format_board", at));
    }

    /** @type {(x: number, y: number) => Cell} */
    get(x, y) {
        return structs.puyoCell.names[
            this.#use((scratch, at) => scratch.ask(int32, "puyo_get_cell", at, whole(x, "x"), whole(y, "y")))
        ];
    }

    /**
     * A copy with one cell changed.
     * @type {(x: number, y: number, cell: Cell) => Board}
     */
    with(x, y, cell) {
        return this.#use((_, at) => {
            call("puyo_set_cell", at, whole(x, "x"), whole(y, "y"), choice(cell, "cell", structs.puyoCell.names));
            return boardLayout.read(at);
        });
    }

    /** Those that a pair can be steered to. */
    placements() {
        return this.#use((scratch, at) => scratch.askArray(structs.puyoPlacement, "puyo_list_placements", at));
    }

    /**
     * A copy with a pair dropped, and nothing popped.
     * @type {(pair: string, placement: Placement) => Board}
     */
    place(pair, placement) {
        return this.#use((scratch, at) => {
            // WebAssembly passes a struct by its address.
            call(
                "puyo_place",
                at,
                scratch.put(pairLayout, pair, "pair"),
                scratch.put(structs.puyoPlacement, placement, "placement"),
            );
            return boardLayout.read(at);
        });
    }

    /** The chain, and the board once it is over. */
    resolve() {
        return Board.resolveAll([this])[0];
    }

    /**
     * Places and resolves a pair in every reachable way.
     * @param {string} pair Such as "RG".
     */
    playAll(pair) {
        return this.#use((scratch, at) =>
            scratch.askArray(structs.puyoOutcome, "puyo_play_all", at, scratch.put(pairLayout, pair, "pair")),
        ).map(({ board, chain, placement }) => ({ placement, board: Board.#of(board), ...chain }));
    }

    /**
     * The input for a placement, from a pair's appearance to its lock.
     * @param {Placement} placement
     * @param {Turn & { kind?: ReturnType<typeof structs.puyoRouteKind.read> }} [options]
     */
    route(placement, { kind = "quick", speed = 0, set } = {}) {
        return this.#use((scratch, at) => {
            const route = scratch.put(structs.puyoRoute, {}, "route");
            const how = [
                putSettings(scratch, set),
                whole(speed, "speed"),
                choice(kind, "kind", structs.puyoRouteKind.names),
            ];
            const keys = scratch.fill(
                4,
                "puyo_find_route",
                [at, scratch.put(structs.puyoPlacement, placement, "placement"), ...how],
                route,
            );
            return { keys: copyWords(...keys), ...structs.puyoRoute.read(route) };
        });
    }

    /**
     * Judges a player's input, from the frame after a pair appeared until it locked.
     * @param {Keys} keys
     * @param {Turn} [options]
     */
    review(keys, { speed = 0, set } = {}) {
        return this.#use((scratch, at) => {
            const review = scratch.put(structs.puyoReview, {}, "review");
            call(
                "puyo_review_keys",
                at,
                putSettings(scratch, set),
                whole(speed, "speed"),
                ...putKeys(scratch, keys),
                review,
            );
            return structs.puyoReview.read(review);
        });
    }

    /** @type {<T>(work: (scratch: Scratch, at: number) => T) => T} */
    #use(work) {
        return withScratch((scratch) => work(scratch, scratch.put(boardLayout, this, "board")));
    }
}

/** A search for where to put a pair so that a long chain can come of it. */
export class Builder {
    #handle;

    /**
     * @param {Board} board
     * @param {string[]} pairs Those in sight, the present one first.
     * @param {Partial<ReturnType<typeof structs.puyoBuildSettings.read>>} [settings]
     */
    constructor(board, pairs, settings = {}) {
        const made = withScratch((scratch) =>
            scratch.ask(
                uint32,
                "puyo_builder_create",
                scratch.put(boardLayout, board, "board"),
                ...scratch.putArray(pairLayout, pairs, "pairs"),
                scratch.put(structs.puyoBuildSettings, settings, "settings"),
            ),
        );
        this.#handle = new Handle(made, "builder", "puyo_builder_destroy");
    }

    /** Takes up to so many short steps, or all of them, and says whether the search is over. */
    advance(steps = 2 ** 31 - 1) {
        return ask(int32, "puyo_builder_advance", this.#handle, whole(steps, "steps", 0)) !== 0;
    }

    /** The answer so far, the best first. */
    candidates() {
        return withScratch((scratch) =>
            scratch.askArray(structs.puyoCandidate, "puyo_builder_candidates", this.#handle),
        );
    }

    free() {
        this.#handle.free();
    }

    [Symbol.dispose]() {
        this.free();
    }
}

/** The computer, as one player of a match. */
export class Computer {
    #handle;

    /**
     * @param {"greedy" | "easy" | "normal" | "hard"} strength
     * @param {0 | 1} player
     */
    constructor(strength, player) {
        const made = withScratch((scratch) =>
            scratch.ask(uint32, "puyo_computer_create", scratch.putText(strength, "strength"), whole(player, "player")),
        );
        this.#handle = new Handle(made, "computer", "puyo_computer_destroy");
    }

    /**
     * The buttons that it holds for the game's next step, to OR with the other player's.
     * @param {Game} game
     */
    play(game) {
        return ask(uint32, "puyo_computer_play", this.#handle, handleOf(game));
    }

    free() {
        this.#handle.free();
    }

    [Symbol.dispose]() {
        this.free();
    }
}

/**
 * How one player starts.
 * @typedef {object} Side
 * @property {number} [level] 0 to 4, as on the menu; by default, 2.
 * @property {boolean} [noHandicap] Levels 1 and 4 otherwise begin with 12 garbage puyos.
 * @property {Board} [board]
 * @property {string[]} [pairs] These replace the first pairs that the seed gives.
 * @property {number[][]} [garbageOrders] For each of the first garbage falls, the six columns in the order dealt.
 */

export const powerOnSeed = 0x35879de2;

/**
 * A match of one side or two, to step frame by frame.
 * @param {Side[]} sides
 * @param {{ seed?: number, set?: Settings }} [options] By default, the seed is the console's when first switched on.
 */
export async function createPuyo(sides, { seed = powerOnSeed, set } = {}) {
    await ready();
    return withScratch((scratch) => {
        const eachSide = Array.from(sides, (side) => {
            checkKeys(side, "a side", ["level", "noHandicap", "board", "pairs", "garbageOrders"]);
            const board = structs.puyoBoard.read(scratch.put(boardLayout, side.board ?? new Board(), "board"));
            const [pairs, pairCount] = scratch.putArray(pairLayout, side.pairs ?? [], "pairs");
            const [garbageOrders, garbageOrderCount] = scratch.putArray(
                array(uint8, 6),
                side.garbageOrders ?? [],
                "garbageOrders",
            );
            return { ...side, level: side.level ?? 2, board, pairs, pairCount, garbageOrders, garbageOrderCount };
        });
        return makeGame(
            scratch,
            "puyo_create",
            putSettings(scratch, set),
            whole(seed, "seed", 0, 2 ** 32 - 1),
            ...scratch.putArray(structs.puyoSide, eachSide, "sides"),
        );
    });
}
