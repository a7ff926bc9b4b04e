// What every game can do: step, show its fields, change its rules, save and restore.
/** @import { Argument, Scratch } from "./calls.js" */
/** @import { Input, Keys } from "./input.js" */
/** @import { Layout } from "./layout.js" */
import { adopt, ask, call, check, copyBytes, copyWords, Handle, withScratch } from "./calls.js";
import { inputOf, putKeys } from "./input.js";
import { copyValues, int64, lengthOf, memory, textAt, uint32, whole, wrongType } from "./layout.js";
import { library, ready } from "./library.js";
import { eventInfo, gameInfo, valueInfo } from "./structs.js";

/**
 * Changes to the rules: `{ gravity: 0x30, character: "tails" }`, or `"gravity=0.2px drop_dash=true"`.
 * @typedef {string | Record<string, string | number | boolean>} Settings
 */

/** @type {(scratch: Scratch, settings?: Settings) => number} */
export function putSettings(scratch, settings = "") {
    if (typeof settings === "object" && settings !== null) {
        settings = Object.entries(settings)
            .map(([rule, value]) => `${rule}=${value}`)
            .join(" ");
    }
    return scratch.putText(settings, "settings");
}

/** @type {(scratch: Scratch, maker: string, ...values: Argument[]) => Game} */
export const makeGame = (scratch, maker, ...values) =>
    new Game(new Handle(scratch.ask(uint32, maker, ...values), "game", "destroy"));

/**
 * Makes any game in a plain world: a flat floor, or an empty board.
 * @param {string} name One of `games()`, such as "sonic2".
 * @param {Settings} [settings]
 */
export async function create(name, settings) {
    await ready();
    return withScratch((scratch) =>
        makeGame(scratch, "create", scratch.putText(name, "name"), putSettings(scratch, settings)),
    );
}

/** The names of the games. */
export async function games() {
    await ready();
    const names = [];
    for (let at; (at = library._subpixel_game_name(names.length)) !== 0; ) names.push(textAt(at));
    return names;
}

export async function version() {
    await ready();
    return textAt(library._subpixel_version());
}

/** `step`, `get` and a short `run` are called too often to allocate, so they share one place in memory. */
let shared = 0;
const sharedInputs = 4096;

/** @type {(value: unknown, name: string) => bigint} */
const valueOf = (value, name) =>
    BigInt(typeof value === "boolean" ? value : whole(value, name, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER));

/** @type {(handle: Handle, name: string) => number} */
const findField = (handle, name) =>
    withScratch((scratch) => scratch.ask(uint32, "find_field", handle, scratch.putText(name, "the field's name")));

/** @type {(game: Game) => Handle} */
export let handleOf;
/** @type {(game: Game) => void} */
export let openWorld;

/** A game's rules, its world, its start and its present state. Values are in the game's own units. */
export class Game {
    #handle;
    /** @type {Map<string, number>} */
    #indices = new Map();

    static {
        handleOf = (game) => {
            if (typeof game !== "object" || game === null || !(#handle in game))
                throw wrongType("the game", game, "a Game");
            return game.#handle;
        };
        openWorld = (game) => {
            call("sonic_open_world", game.#handle);
            game.#indices.clear();
        };
    }

    /** @param {unknown} handle Use `create` or `load`. */
    constructor(handle) {
        this.#handle = adopt(handle, "create or load");
        shared ||= library._malloc(4 * sharedInputs);
    }

    /** Gives back its memory now, which the garbage collector would do later. */
    free() {
        this.#handle.free();
    }

    [Symbol.dispose]() {
        this.free();
    }

    /** A cheap copy. It shares a world that `Sonic.openWorld` opened, as a second player would. */
    clone() {
        return withScratch((scratch) => makeGame(scratch, "clone", this.#handle));
    }

    /**
     * Plays one step, and gives its events as bits.
     * @param {Input} [input]
     */
    step(input = 0) {
        const bits = inputOf(input);
        check(library._subpixel_step(this.#handle.pointer, bits, shared));
        return memory().getUint32(shared, true);
    }

    /**
     * Plays many steps.
     * @param {Keys} keys
     */
    run(keys) {
        if (keys instanceof Uint32Array && keys.length <= sharedInputs) {
            library.HEAPU32.set(keys, shared / 4);
            check(library._subpixel_run(this.#handle.pointer, shared, keys.length, 0));
        } else {
            withScratch((scratch) => call("run", this.#handle, ...putKeys(scratch, keys), 0));
        }
    }

    /**
     * The same, and gives the events of each step: the player's, and a sidekick's.
     * @param {Keys} keys
     */
    runWithEvents(keys) {
        return withScratch((scratch) => {
            const [inputs, count] = putKeys(scratch, keys);
            const [first, second] = [scratch.room(4 * count), scratch.room(4 * count)];
            call("run_both", this.#handle, inputs, count, first, second);
            return { events: copyWords(first, count), companionEvents: copyWords(second, count) };
        });
    }

    /**
     * Plays many steps, and gives the value of each field after each of them.
     * @template {string} [Name=string]
     * @param {Keys} keys
     * @param {readonly Name[]} [fields] By default, the numbers that a trace has.
     * @returns {Record<Name, Float64Array>}
     */
    trace(keys, fields) {
        /** @type {readonly string[]} */
        const given =
            fields ??
            this.fields()
                .filter((field) => field.traced && field.kind !== "text")
                .map((field) => field.name);
        const names = Array.from({ length: lengthOf(given, "fields") }, (_, i) => given[i]);
        return withScratch((scratch) => {
            const [inputs, count] = putKeys(scratch, keys);
            const indices = scratch.putArray(
                uint32,
                names.map((name) => this.#index(name)),
                "fields",
            );
            const values = scratch.room(8 * count * names.length);
            call("run_columns", this.#handle, inputs, count, ...indices, values, 0);
            const columns = names.map((name, i) => [name, copyValues(values + 8 * count * i, count)]);
            return Object.fromEntries(columns);
        });
    }

    /**
     * Reads a movie, a trace or a key file, as one input for each of this game's steps.
     * @param {string} path
     */
    loadInputs(path) {
        return withScratch((scratch) =>
            copyWords(...scratch.fill(4, "load_inputs", [this.#handle, scratch.putText(path, "path")])),
        );
    }

    /** Goes back to the start. */
    reset() {
        check(library._subpixel_reset(this.#handle.pointer));
    }

    /**
     * A field of the present state. It is NaN on frames where it means nothing.
     * @param {string} field
     */
    get(field) {
        const index = this.#index(field);
        check(library._subpixel_get_at(this.#handle.pointer, index, shared));
        return int64.read(shared);
    }

    /**
     * Any field as a trace shows it: a number, a label or text.
     * @param {string} field
     */
    getText(field) {
        return withScratch((scratch) =>
            scratch.askText("get_text", this.#handle, scratch.putText(field, "the field's name")),
        );
    }

    /**
     * Writes one field of the present state, and brings whatever depends on it into line.
     * @param {string} field
     * @param {number | boolean} value
     */
    set(field, value) {
        call("set_at", this.#handle, this.#index(field), valueOf(value, field));
    }

    /**
     * Changes a field of the start, and goes back to the start.
     * @param {string} field
     * @param {number | boolean} value
     */
    setStart(field, value) {
        withScratch((scratch) =>
            call("set_start", this.#handle, scratch.putText(field, "the field's name"), valueOf(value, field)),
        );
    }

    /** @param {string} rule */
    getRule(rule) {
        return withScratch((scratch) =>
            scratch.ask(int64, "get_rule", this.#handle, scratch.putText(rule, "the rule's name")),
        );
    }

    /**
     * Applies all of the settings or none. The state is kept.
     * @param {Settings} settings
     */
    setRules(settings) {
        withScratch((scratch) => call("set_rules", this.#handle, putSettings(scratch, settings)));
    }

    /** The state, without the rules or the world. */
    save() {
        return withScratch((scratch) => copyBytes(...scratch.fill(1, "save", [this.#handle])));
    }

    /** @param {Uint8Array} state */
    restore(state) {
        withScratch((scratch) => call("restore", this.#handle, ...scratch.putBytes(state, "the state")));
    }

    /**
     * The bit that an event has in what `step` gives.
     * @param {string} name Such as "jumped".
     */
    event(name) {
        return withScratch((scratch) =>
            scratch.ask(uint32, "find_event", this.#handle, scratch.putText(name, "the event's name")),
        );
    }

    info() {
        const { name, title, stepsPerSecond, players, buttons } = ask(gameInfo, "describe", this.#handle);
        return { name, title, stepsPerSecond, players, buttons };
    }

    fields() {
        return this.#table("fields", valueInfo, "describe_field");
    }

    rules() {
        return this.#table("rules", valueInfo, "describe_rule");
    }

    events() {
        return this.#table("events", eventInfo, "describe_event");
    }

    /**
     * Makes so many copies of the present state, which step together.
     * @param {number} count
     */
    batch(count) {
        const made = ask(uint32, "batch_create", this.#handle, whole(count, "count", 0));
        return new Batch(new Handle(made, "batch", "batch_destroy"), count, this.clone());
    }

    /** @param {string} field */
    #index(field) {
        let index = this.#indices.get(field);
        if (index === undefined) this.#indices.set(field, (index = findField(this.#handle, field)));
        return index;
    }

    /** @type {<T>(table: "fields" | "rules" | "events", row: Layout<T>, describe: string) => T[]} */
    #table(table, row, describe) {
        const length = ask(gameInfo, "describe", this.#handle)[table];
        return Array.from({ length }, (_, i) => ask(row, describe, this.#handle, i));
    }
}

/** Many states of one game. It keeps the rules and the world that it was made with. */
export class Batch {
    #handle;
    #count;
    /** Only for its table of fields. */
    #game;

    /**
     * @param {unknown} handle Use `game.batch`.
     * @param {number} count
     * @param {Game} game
     */
    constructor(handle, count, game) {
        this.#handle = adopt(handle, "game.batch");
        this.#count = count;
        this.#game = game;
    }

    get count() {
        return this.#count;
    }

    free() {
        this.#handle.free();
        this.#game.free();
    }

    [Symbol.dispose]() {
        this.free();
    }

    /**
     * Steps state n by input n, and gives the events of each.
     * @param {Keys} inputs
     */
    step(inputs) {
        return withScratch((scratch) => {
            const events = scratch.room(4 * this.#count);
            call("batch_step", this.#handle, ...putKeys(scratch, inputs), events);
            return copyWords(events, this.#count);
        });
    }

    /**
     * One field of every state.
     * @param {string} field
     */
    get(field) {
        return withScratch((scratch) => {
            const values = scratch.room(8 * this.#count);
            call("batch_get", this.#handle.pointer, findField(handleOf(this.#game), field), values, this.#count);
            return copyValues(values, this.#count);
        });
    }

    /**
     * Writes one field of every state.
     * @param {string} field
     * @param {ArrayLike<number | boolean>} values
     */
    set(field, values) {
        const exact = BigInt64Array.from({ length: lengthOf(values, "values") }, (_, i) => valueOf(values[i], field));
        withScratch((scratch) => {
            const [at] = scratch.putBytes(exact, "values");
            call("batch_set", this.#handle.pointer, findField(handleOf(this.#game), field), at, exact.length);
        });
    }

    /**
     * One state, in the same form as a game's.
     * @param {number} index
     */
    save(index) {
        return withScratch((scratch) =>
            copyBytes(...scratch.fill(1, "batch_save", [this.#handle, whole(index, "index", 0)])),
        );
    }

    /**
     * @param {number} index
     * @param {Uint8Array} state
     */
    restore(index, state) {
        withScratch((scratch) =>
            call("batch_restore", this.#handle, whole(index, "index", 0), ...scratch.putBytes(state, "the state")),
        );
    }
}
