// The page: keys, the clock and the canvas.
import { Button } from "subpixel";
import { draw, paintTerrain } from "./drawing.js";
import { fetchLevel, Park } from "./park.js";

/** @type {Record<string, number>} */
const buttonOf = {
    ArrowUp: Button.up,
    ArrowDown: Button.down,
    ArrowLeft: Button.left,
    ArrowRight: Button.right,
    KeyZ: Button.a,
    Space: Button.a,
};

const status = /** @type {HTMLElement} */ (document.querySelector("#status"));
const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
addEventListener("error", (event) => (status.textContent = event.message));

const level = await fetchLevel();
let park = new Park(level);
const terrain = await paintTerrain(park.sonic);
const view = park.sonic.view();
canvas.width = view.right - view.left;
canvas.height = view.bottom - view.top;

let held = 0;
addEventListener("keydown", (event) => {
    if (event.code === "KeyR") park = new Park(level);
    if (event.code in buttonOf) event.preventDefault();
    held |= buttonOf[event.code];
});
addEventListener("keyup", (event) => (held &= ~buttonOf[event.code]));
addEventListener("blur", () => (held = 0));

// The game takes its own number of steps a second, whatever the screen's rate.
const stepTime = 1000 / park.game.info().stepsPerSecond;
let played = performance.now();
requestAnimationFrame(function frame(now) {
    for (played = Math.max(played, now - 100); played + stepTime <= now; played += stepTime) park.playFrame(held);
    draw(pen, park, terrain);
    const score = `Rings ${park.game.get("rings")}, time ${((park.frames * stepTime) / 1000).toFixed(1)} s`;
    status.textContent = park.isWon ? `You made it! ${score}` : score;
    requestAnimationFrame(frame);
});
