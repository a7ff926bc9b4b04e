/// <reference lib="esnext.disposable" preserve="true" />
export { SubpixelError } from "./calls.js";
export { addFile, load, loadText, readFile } from "./files.js";
export { Batch, create, Game, games, version } from "./game.js";
export { Button, formatKeys, lag, parseKeys, player2 } from "./input.js";
export { job } from "./jobs.js";
export { ready } from "./library.js";
export { createNinjaGaiden, createTmnt, NinjaGaidenCell } from "./nes.js";
export { Board, Builder, Computer, createPuyo } from "./puyo.js";
export { Body, Sonic } from "./sonic_contact.js";
export { chargeDropDash, createSonic, launchDropDash, loadMap, shapeOf } from "./sonic_level.js";

/** @typedef {import("./input.js").Input} Input */
/** @typedef {import("./input.js").Keys} Keys */
/** @typedef {import("./game.js").Settings} Settings */
/** @typedef {import("./jobs.js").Report} Report */
/** @typedef {import("./job_options.js").JobOptions} JobOptions */
/** @typedef {import("./puyo.js").Placement} Placement */
/** @typedef {import("./sonic_level.js").Level} Level */
