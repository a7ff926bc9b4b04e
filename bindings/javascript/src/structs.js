// The C interface's structs and enumerations. A test compiles them against its headers.
/** @import { Layout } from "./layout.js" */
import { array, flag, float64, int8, int32, int64, letters, oneOf, struct } from "./layout.js";
import { text, uint8, uint16, uint32, words } from "./layout.js";

const flag8 = flag(uint8);
const flag32 = flag(int32);

export const status = oneOf(int32, [
    "ok",
    "null",
    "size",
    "unknown",
    "invalid",
    "game",
    "memory",
    "internal",
    "cancelled",
]);
export const valueKind = oneOf(int32, ["integer", "flag", "enumeration", "text"]);

export const gameInfo = struct({
    name: text,
    title: text,
    stepsPerSecond: float64,
    fields: uint32,
    rules: uint32,
    events: uint32,
    players: int32,
    buttons: uint32,
});
export const valueInfo = struct({
    name: text,
    meaning: text,
    unit: text,
    labels: words,
    certainty: text,
    min: int64,
    max: int64,
    stock: int64,
    kind: valueKind,
    perPixel: int32,
    writable: flag32,
    traced: flag32,
});
export const eventInfo = struct({ name: text, meaning: text, bit: uint32 });
export const control = struct({ size: uint32, user: uint32, onProgress: uint32, onNote: uint32 });
export const report = struct({ yes: flag32, json: text, text, data: uint32, count: uint32, errors: text });

export const sonicSolid = oneOf(uint8, ["empty", "top", "sides", "solid"]);
export const sonicPaths = oneOf(int32, ["both", "a", "b"]);
export const sonicAim = oneOf(uint8, ["up", "down", "left", "right", "up_left", "up_right", "down_left", "down_right"]);
export const sonicSide = oneOf(int32, ["none", "top", "bottom", "left", "right", "crushed"]);
export const sonicShield = oneOf(int32, ["no", "blue", "fire", "lightning", "bubble"]);
export const sonicLook = oneOf(int32, ["down", "left", "up", "right"]);
export const sonicKind = oneOf(int32, ["box", "platform", "enemy", "hazard", "ring", "spring", "block", "spikes"]);
export const sonicFlip = oneOf(uint8, ["none", "x", "y", "both"]);

export const sonicShape = struct({ heights: array(int8, 16), widths: array(int8, 16), angle: uint8 });
export const sonicCell = struct({ shape: uint16, solid: sonicSolid, flip: sonicFlip });
export const sonicLayer = struct({ cells: uint32, cellCount: uint32, paths: sonicPaths });
export const sonicSwapper = struct({
    x: int32,
    y: int32,
    radius: int32,
    horizontal: flag8,
    bBefore: flag8,
    bAfter: flag8,
    groundedOnly: flag8,
});
export const sonicSpring = struct({ x: int32, y: int32, aim: sonicAim, red: flag8 }, { allowsOthers: true });
export const sonicBounds = struct({
    left: int32,
    right: int32,
    top: int32,
    bottom: int32,
    hasWater: flag32,
    waterY: int32,
    bossLock: flag32,
    scrollX: int32,
});
export const sonicLevel = struct({
    columns: int32,
    rows: int32,
    shapes: uint32,
    shapeCount: uint32,
    layers: uint32,
    layerCount: uint32,
    swappers: uint32,
    swapperCount: uint32,
    springs: uint32,
    springCount: uint32,
    bounds: sonicBounds,
    repeats: flag32,
});
export const sonicRect = struct({ left: int32, top: int32, right: int32, bottom: int32 });
export const sonicBody = struct(
    {
        left: int32,
        top: int32,
        width: int32,
        height: int32,
        dx: int32,
        dy: int32,
        leftFraction: uint16,
        topFraction: uint16,
    },
    { allowsOthers: true },
);
export const sonicPose = struct({
    size: uint32,
    name: text,
    animation: int32,
    frame: int32,
    rotation: int32,
    facingLeft: flag32,
    visible: flag32,
    hitbox: sonicRect,
});
export const sonicSurface = struct({ found: flag32, distance: int32, angle: int32 });
export const sonicSighting = struct({ index: int32, kind: sonicKind, rect: sonicRect, gone: flag32 });
export const sonicMapObject = struct({
    type: text,
    name: text,
    id: int32,
    x: int32,
    y: int32,
    left: int32,
    top: int32,
    width: int32,
    height: int32,
    flipX: flag32,
    flipY: flag32,
    rotation: float64,
});
export const dropDashLanding = struct({
    groundSpeed: int32,
    xVel: int32,
    angle: uint8,
    facingLeft: flag8,
    leftHeld: flag8,
    rightHeld: flag8,
});

export const puyoCell = oneOf(uint8, [".", "O", "R", "G", "B", "Y", "P"]);
export const puyoRotation = oneOf(uint8, ["up", "right", "down", "left"]);
export const puyoRouteKind = oneOf(int32, ["quick", "simplest", "exhaustive"]);
export const puyoCancel = oneOf(int32, ["none", "landed", "early", "late"]);

export const puyoBoard = struct({ planes: array(uint16, 24) });
export const puyoPair = struct({ axis: puyoCell, child: puyoCell });
export const puyoPlacement = struct({ x: int8, rotation: puyoRotation });
export const puyoChain = struct({ links: int32, score: int32 });
export const puyoOutcome = struct({ board: puyoBoard, chain: puyoChain, placement: puyoPlacement });
export const puyoSide = struct({
    level: int32,
    noHandicap: flag32,
    board: puyoBoard,
    pairs: uint32,
    pairCount: uint32,
    garbageOrders: uint32,
    garbageOrderCount: uint32,
});
export const puyoRoute = struct({ size: uint32, frames: int32, presses: int32, cancels: flag32, proved: flag32 });
export const puyoReview = struct({
    size: uint32,
    placement: puyoPlacement,
    frames: int32,
    framesLost: int32,
    cancel: puyoCancel,
    framesOff: int32,
});
export const puyoBuildSettings = struct({
    size: uint32,
    width: int32,
    depth: int32,
    guesses: int32,
    colours: int32,
    target: int32,
    movesLeft: int32,
});
export const puyoCandidate = struct({
    placement: puyoPlacement,
    survives: flag8,
    triggerPuyos: uint8,
    triggerColour: oneOf(int32, puyoCell.names),
    triggerX: int32,
    ready: puyoChain,
    fired: puyoChain,
    best: puyoChain,
    expected: int32,
    why: letters(128),
});
