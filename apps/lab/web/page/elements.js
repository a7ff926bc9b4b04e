/**
 * @template {HTMLElement} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 * @returns {Kind}
 */
export function element(id, kind) {
    const found = document.getElementById(id);
    if (!(found instanceof kind)) throw new Error(`index.html has no ${id}`);
    return found;
}

export const canvas = element("canvas", HTMLCanvasElement);

/**
 * Puts a message in place of the lab, or takes it away.
 * @param {string} text
 */
export function cover(text) {
    element("cover-text", HTMLElement).textContent = text;
    element("cover", HTMLElement).hidden = text === "";
}
