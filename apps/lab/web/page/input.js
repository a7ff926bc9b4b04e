// SDL takes every key, click and touch. This gives back those that belong to the browser.
import { canvas, element } from "./elements.js";

/** @param {KeyboardEvent} event */
function isForBrowser(event) {
    if (document.activeElement !== canvas && document.activeElement !== document.body) return true;
    if (event.ctrlKey || event.metaKey) return /^([vrl0=+-]|tab|page.*)$/i.test(event.key) || (event.shiftKey && /^[ij]$/i.test(event.key));
    return /^F(5|6|11|12)$/.test(event.key) || (event.altKey && event.key.startsWith("Arrow"));
}

/**
 * Call it before SDL starts.
 * @param {boolean} embedded Then the wheel and Tab go on through the page around the lab.
 */
export function shareInput(embedded) {
    /** @param {KeyboardEvent} event */
    const sort = (event) => {
        if (isForBrowser(event) || (embedded && event.key === "Tab")) event.stopImmediatePropagation();
        // SDL keeps Ctrl+S from the browser, but not the same key on a Mac.
        else if (event.metaKey && /^[a-z]$/i.test(event.key)) event.preventDefault();
    };
    addEventListener("keydown", sort, { capture: true });
    addEventListener("keypress", sort, { capture: true });
    if (embedded) addEventListener("wheel", (event) => event.stopPropagation(), { capture: true, passive: true });
    // SDL cancels the click that would bring the keyboard here.
    canvas.addEventListener("pointerdown", () => canvas.focus({ preventScroll: true }));
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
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
