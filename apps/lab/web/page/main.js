// Starts the lab, turns its loop, and carries out what it asks of the browser.
import { canvas, cover, element } from "./elements.js";
import { bringIn, download, dropped, makePicker } from "./files.js";
import { copy, shareInput, typeInPage } from "./input.js";
import load from "./lab.js";

/** @import { Lab, Report } from "./lab.js" */

const embedded = new URLSearchParams(location.search).has("embed");
const site = location.origin + location.pathname;

/**
 * Calls one of the verbs of ../page.cpp, and gives its answer. The lab shows bad input itself, so a failure here means
 * that it cannot go on.
 * @param {Lab} lab
 * @param {string} verb
 * @returns {unknown}
 */
export function call(lab, verb, text = "") {
    try {
        const addresses = [lab.allocateUTF8(verb), lab.allocateUTF8(text)];
        const answer = JSON.parse(lab.UTF8ToString(lab._lab_call(addresses[0], addresses[1])));
        for (const address of addresses) lab._free(address);
        if (answer?.failure) throw new Error(answer.failure);
        return answer;
    } catch (error) {
        cover(verb === "start" ? reasonOf(error) : `The lab has stopped; reload the page. (${reasonOf(error)})`);
        throw error;
    }
}

/** @param {unknown} error */
const reasonOf = (error) => (error instanceof Error ? error.message : String(error));

/**
 * @param {Lab} lab
 * @param {string} verb
 * @param {Parameters<typeof bringIn>[1]} files
 */
async function handOver(lab, verb, files) {
    call(lab, "tell", "Reading the files…");
    await bringIn(lab, files).then(
        (path) => {
            call(lab, "tell", "");
            call(lab, verb, path);
        },
        (error) => call(lab, "refuse", reasonOf(error)),
    );
}

/** @param {Lab} lab */
async function pasteOnRequest(lab) {
    const text = await navigator.clipboard?.readText().catch(() => undefined);
    if (text === undefined) call(lab, "refuse", "the browser did not let the lab read the clipboard; press Ctrl+V");
    else call(lab, "paste", text);
}

/** The end of the address, as the lab last knew it. */
let knownLink = "";

/**
 * Call it just before each turn. A `hashchange` event may come after the turn, which would write over the new address.
 * @param {Lab} lab
 */
function followAddress(lab) {
    if (location.hash === knownLink) return;
    knownLink = location.hash;
    element("whole-lab", HTMLAnchorElement).href = site + knownLink;
    call(lab, "follow", knownLink);
}

/** @param {string} link */
function showInAddress(link) {
    if (embedded || link === knownLink) return;
    history.pushState(null, "", site + location.search + link);
    knownLink = location.hash;
}

/** @param {Lab} lab */
function takePastesAndDrops(lab) {
    addEventListener("paste", (event) => {
        const text = event.clipboardData?.getData("text");
        if (text && !document.querySelector("dialog[open]")) call(lab, "paste", text);
    });
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
        event.preventDefault();
        const picker = element("picker", HTMLDialogElement);
        const verb = picker.open ? "picked" : "open";
        picker.close();
        if (event.dataTransfer?.types.includes("Files")) void handOver(lab, verb, dropped(event.dataTransfer));
        else call(lab, "paste", event.dataTransfer?.getData("text"));
    });
}

/** @param {Lab} lab */
function connectSoundAndGraphics(lab) {
    // A page may make sound only once the user has pressed something.
    for (const type of ["keydown", "pointerup"]) {
        addEventListener(type, () => {
            call(lab, "sound");
            void lab.SDL2?.audioContext?.resume();
        });
    }
    // A phone takes the graphics away from a page in the background, and gives them back if asked.
    canvas.addEventListener("webglcontextlost", (event) => {
        event.preventDefault();
        cover("The browser has taken WebGL away for the moment. Your run is kept.");
    });
    canvas.addEventListener("webglcontextrestored", () => {
        call(lab, "restore");
        cover("");
    });
}

/** @param {Lab} lab */
function run(lab) {
    const pick = makePicker((files) => void handOver(lab, "picked", files));
    const status = element("status", HTMLElement);
    let unsaved = false;
    addEventListener("beforeunload", (event) => {
        if (unsaved && !embedded) event.preventDefault();
    });
    const turn = () => {
        followAddress(lab);
        const report = /** @type {Report} */ (call(lab, "turn"));
        requestAnimationFrame(turn);
        unsaved = report.unsaved;
        if (status.textContent !== report.status) status.textContent = report.status;
        if (report.copy !== undefined) void copy(report.copy);
        if (report.paste) void pasteOnRequest(lab);
        if (report.type !== undefined) typeInPage(report.type, (text) => call(lab, "fill", text));
        if (report.download) download(lab, report.download);
        if (report.pick) pick(report.pick);
        if (report.link !== undefined) showInAddress(report.link);
    };
    turn();
}

async function start() {
    document.documentElement.classList.toggle("embedded", embedded);
    shareInput(embedded);
    let lab;
    try {
        lab = await load({ canvas });
    } catch (error) {
        return cover(
            "The lab could not be loaded. Reload the page or, if that does not help, use a newer browser: " +
                `the lab needs WebAssembly with SIMD and exceptions. (${error})`,
        );
    }
    if (embedded) call(lab, "embed");
    if (matchMedia("(pointer: coarse)").matches) call(lab, "touch");
    call(lab, "start", site);
    cover("");
    connectSoundAndGraphics(lab);
    if (!embedded) takePastesAndDrops(lab);
    run(lab);
    if (!embedded) canvas.focus();
    requestAnimationFrame(() => performance.mark("first screen"));
    return lab;
}

export const started = start();
