// SDL takes every key, click and touch. This gives back those that belong to the browser.
import { canvas, element } from "./elements.js";

const labHasKeyboard = () => document.activeElement === canvas || document.activeElement === document.body;

/** @param {KeyboardEvent} event */
function isForBrowser({ key, ctrlKey, metaKey, shiftKey, altKey }) {
    if (ctrlKey || metaKey) return /^([vrlq0=+-]|tab|page.*)$/i.test(key) || (shiftKey && /^[ij]$/i.test(key));
    return /^F(5|6|11|12)$/.test(key) || (altKey && key.startsWith("Arrow"));
}

/**
 * SDL still sees the event, but cannot stop what the browser does with it.
 * @param {Event} event
 */
function keepDefault(event) {
    event.preventDefault = () => {};
}

/**
 * Call it before SDL starts.
 * @param {boolean} embedded Then the wheel, a swipe and Tab go on through the page around the lab.
 */
export function shareInput(embedded) {
    const first = { capture: true };
    /** @param {KeyboardEvent} event */
    const sort = (event) => {
        if (!labHasKeyboard() || isForBrowser(event) || (embedded && event.key === "Tab")) {
            event.stopImmediatePropagation();
        } else if (event.metaKey ? /^[a-z]$/i.test(event.key) : /^(Home|End)$/.test(event.key)) {
            event.preventDefault(); // SDL does this for Ctrl+S and the arrows, but not for these.
        }
    };
    addEventListener("keydown", sort, first);
    addEventListener("keypress", sort, first);
    // A Mac sends no release for a key pressed with Command, and SDL would take the next press for a repeat.
    addEventListener("keydown", (event) => event.repeat || dispatchEvent(new KeyboardEvent("keyup", event)), first);
    // A dialog's button acts when Space is let go.
    addEventListener("keyup", (event) => labHasKeyboard() || keepDefault(event), first);
    if (embedded) {
        addEventListener("wheel", (event) => event.stopPropagation(), first);
        addEventListener("touchstart", keepDefault, first);
    }
    // SDL cancels the click that would bring the keyboard here.
    canvas.addEventListener("pointerdown", () => canvas.focus({ preventScroll: true }));
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
}

/**
 * Lets the user change the text of one of the lab's boxes on a phone's keyboard, and then leaves that box.
 * @param {string} text
 * @param {(text: string) => void} fill
 */
export function typeInPage(text, fill) {
    const dialog = element("typer", HTMLDialogElement);
    const box = element("typed", HTMLInputElement);
    box.value = text;
    dialog.returnValue = "";
    dialog.onclose = () => {
        const entered = dialog.returnValue === "enter";
        if (entered) fill(box.value);
        canvas.focus();
        const key = entered ? { code: "Enter", keyCode: 13 } : { code: "Escape", keyCode: 27 };
        for (const type of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(type, key));
    };
    dialog.showModal();
    box.select();
}

/** @param {string} text */
export async function copy(text) {
    try {
        await navigator.clipboard.writeText(text);
    } catch {
        // Only pages that came by HTTPS or from this machine have a clipboard, and a browser may still refuse.
        const box = element("copied", HTMLTextAreaElement);
        box.value = text;
        element("copier", HTMLDialogElement).showModal();
        box.select();
    }
}
