// The game itself. The library runs the map's rings, enemies and platforms; the lift, the checkpoint and the flag are ours.
import { addFile, Body, loadMap, loadText, Sonic } from "subpixel";

const scenario = `
game = "mania"
level = "park.tmx"
world = { water_y = 368 }
`;

export async function fetchLevel() {
    for (const name of ["park.tmx", "starter.tsx", "starter.png"]) {
        const response = await fetch(new URL(name, import.meta.url));
        if (!response.ok) throw new Error(`cannot fetch ${response.url}`);
        await addFile(name, await response.arrayBuffer());
    }
    return { start: await loadText(scenario), objects: await loadMap("park.tmx") };
}

export class Park {
    lift = new Body(312, 330, 48, 8);
    flag = new Body(1512, 288, 8, 64);
    frames = 0;
    framesDead = 0;
    isWon = false;

    /** @param {Awaited<ReturnType<typeof fetchLevel>>} level */
    constructor({ start, objects }) {
        this.game = start.clone();
        this.sonic = new Sonic(this.game).openWorld();
        this.restart = { x: start.get("x"), y: start.get("y") };
        this.springs = objects.filter((object) => object.type === "spring");
        this.checkpoints = objects
            .filter((object) => object.type === "checkpoint")
            .map(({ left, top, width, height }) => new Body(left, top, width, height));
    }

    /** @param {number} buttons */
    playFrame(buttons) {
        const { sonic } = this;
        sonic.beginFrame(this.isWon ? 0 : buttons);
        this.lift.moveBy(0, this.isWon ? 0 : this.frames % 240 < 120 ? -0.75 : 0.75);
        sonic.platform(this.lift);
        for (const checkpoint of this.checkpoints) {
            if (sonic.touches(checkpoint)) this.restart = { x: checkpoint.left, y: checkpoint.top };
        }
        this.isWon ||= this.game.get("x") >= this.flag.left;
        if (this.framesDead > 90) sonic.respawn(this.restart.x, this.restart.y);
        sonic.endFrame();

        this.framesDead = this.game.get("dead") ? this.framesDead + 1 : 0;
        if (!this.isWon) ++this.frames;
    }
}
