/** @import { Body, Sonic } from "subpixel" */
/** @import { Park } from "./park.js" */

/** @type {Record<string, string>} */
const colours = { box: "#a8703a", platform: "#d9a45b", enemy: "#e0483c" };

/**
 * Paints the terrain once, with grass where there is air just above.
 * @param {Sonic} sonic
 */
export function paintTerrain(sonic) {
    const { right: width, bottom: height } = sonic.bounds();
    const solid = sonic.readTerrain(0, 0, width, height);
    const image = new ImageData(width, height);
    solid.forEach((pixel, i) => {
        const isDark = ((i % width >> 4) + (Math.floor(i / width) >> 4)) % 2 === 0;
        const earth = isDark ? [122, 78, 44, 255] : [140, 92, 52, 255];
        if (pixel !== 0) image.data.set(solid[i - 5 * width] === 0 ? [76, 187, 84, 255] : earth, 4 * i);
    });
    return createImageBitmap(image);
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Park} park
 * @param {ImageBitmap} terrain
 */
export function draw(pen, park, terrain) {
    /** @type {(colour: string, left: number, top: number, width: number, height: number) => void} */
    const box = (colour, ...place) => {
        pen.fillStyle = colour;
        pen.fillRect(...place);
    };
    /** @type {(colour: string, body: Body) => void} */
    const post = (colour, { left, top, height }) => {
        box("#f4f4f4", left, top, 2, height);
        box(colour, left + 2, top, 16, 11);
    };
    /** @type {(x: number, y: number, radius: number) => Path2D} */
    const circle = (x, y, radius) => {
        const path = new Path2D();
        path.arc(x, y, radius, 0, 2 * Math.PI);
        return path;
    };

    const view = park.sonic.view();
    pen.resetTransform();
    box("#9fd6f5", 0, 0, pen.canvas.width, pen.canvas.height);
    pen.translate(-view.left, -view.top);
    const { waterY } = park.sonic.bounds();
    if (waterY !== null) box("#5c9fe6", view.left, waterY, pen.canvas.width, terrain.height);
    pen.drawImage(terrain, 0, 0);

    pen.lineWidth = 3;
    pen.strokeStyle = "#f5b800";
    for (const { kind, rect, gone } of park.sonic.objectsIn(view)) {
        const [width, height] = [rect.right - rect.left, rect.bottom - rect.top];
        if (gone) continue;
        if (kind === "ring") pen.stroke(circle(rect.left + width / 2, rect.top + height / 2, 6));
        else box(colours[kind] ?? "#f5b800", rect.left, rect.top, width, height);
        if (kind === "enemy") for (const x of [6, 20]) box("#f4f4f4", rect.left + x, rect.top + 5, 6, 6);
    }
    for (const { x, y } of park.springs) box("#f5b800", x - 16, y - 8, 32, 16);
    for (const each of park.checkpoints) post(park.restart.x === each.left ? "#4cbb54" : "#8a96a3", each);
    post("#e0483c", park.flag);
    box("#5a6675", park.lift.left, park.lift.top, park.lift.width, park.lift.height);

    const { name, rotation, facingLeft, visible } = park.sonic.pose();
    const isBall = park.game.get("rolling") === 1 || name === "ball";
    pen.save();
    pen.globalAlpha = visible ? 1 : 0.2;
    pen.translate(park.game.get("x"), park.game.get("y"));
    pen.rotate((rotation / 256) * Math.PI);
    pen.scale(facingLeft ? -1 : 1, 1);
    if (!isBall) {
        box("#2456d6", -6, -4, 12, 20);
        box("#f4f4f4", -7, 16, 16, 4);
    }
    pen.fillStyle = "#2f6bff";
    pen.fill(isBall ? circle(0, 0, 14) : circle(0, -10, 10));
    if (!isBall) box("#f4f4f4", 2, -14, 6, 6);
    pen.restore();
}
