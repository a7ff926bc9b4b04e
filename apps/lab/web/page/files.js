// Moves files between the user and the lab's file system, which is in the page's memory.
import { element } from "./elements.js";

/** @import { Lab, Report } from "./lab.js" */
/** @typedef {{ path: string, file: File }} Chosen */

// The lab refuses a larger file too, but only once it has been copied into memory.
const mostBytes = 256 * 2 ** 20;
const mostFiles = 10_000;
let folders = 0;

/** @param {string} path */
const isHidden = (path) => path.split("/").some((part) => part.startsWith("."));

/**
 * Copies the files into a new folder of the lab's, and returns the one file, or else the folder.
 * @param {Lab} lab
 * @param {AsyncIterable<Chosen> | Iterable<Chosen>} source
 */
export async function bringIn(lab, source) {
    const chosen = [];
    let bytes = 0;
    for await (const each of source) {
        bytes += each.file.size;
        if (bytes > mostBytes) throw new Error(`${each.path}: that is over the limit of 256 MiB; choose less`);
        if (chosen.push(each) > mostFiles) throw new Error("that is over the limit of 10,000 files; choose fewer");
    }
    const folder = `/in-this-page/${++folders}`;
    lab.FS.mkdirTree(folder);
    // All at once, since a busy page finishes only one read between two frames.
    const contents = await Promise.all(chosen.map(({ file }) => file.arrayBuffer()));
    for (const [index, { path }] of chosen.entries()) {
        lab.FS.mkdirTree([folder, ...path.split("/").slice(0, -1)].join("/"));
        lab.FS.writeFile(`${folder}/${path}`, new Uint8Array(contents[index]), { canOwn: true });
    }
    return chosen.length === 1 ? `${folder}/${chosen[0].path}` : folder;
}

/**
 * @param {FileSystemFileEntry} entry
 * @returns {Promise<Chosen>}
 */
const chosenOf = (entry) =>
    new Promise((found, failed) => entry.file((file) => found({ path: entry.fullPath.slice(1), file }), failed));

/**
 * @param {FileSystemEntry} folder
 * @returns {AsyncGenerator<Chosen>}
 */
async function* walk(folder) {
    const reader = /** @type {FileSystemDirectoryEntry} */ (folder).createReader();
    /** @type {() => Promise<FileSystemEntry[]>} */
    const more = () => new Promise((found, failed) => reader.readEntries(found, failed));
    for (let batch = await more(); batch.length > 0; batch = await more()) {
        const shown = batch.filter((entry) => !isHidden(entry.name));
        const files = /** @type {FileSystemFileEntry[]} */ (shown.filter((entry) => entry.isFile));
        yield* await Promise.all(files.map(chosenOf));
        for (const entry of shown) if (entry.isDirectory) yield* walk(entry);
    }
}

/**
 * The files of a drop, with those inside its folders. Call it during the event, after which the browser forgets them.
 * @param {DataTransfer} transfer
 */
export function dropped(transfer) {
    const items = [...transfer.items].map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
    return (async function* () {
        for (const { entry, file } of items) {
            if (entry?.isDirectory) yield* walk(entry);
            else if (file) yield { path: file.name, file };
        }
    })();
}

/**
 * Some browsers open a file picker only during a click, and the lab sees its clicks a frame later. So the page asks with
 * buttons of its own.
 * @param {(files: Chosen[]) => void} take
 * @returns {(request: NonNullable<Report["pick"]>) => void} Shows the picker.
 */
export function makePicker(take) {
    for (const id of ["files", "folder"]) {
        const input = element(id, HTMLInputElement);
        element(`pick-${id}`, HTMLButtonElement).addEventListener("click", () => input.click());
        input.addEventListener("change", () => {
            const all = [...(input.files ?? [])].map((file) => ({ path: file.webkitRelativePath || file.name, file }));
            input.value = ""; // So that the same file can be chosen again.
            take(id === "folder" ? all.filter(({ path }) => !isHidden(path)) : all);
        });
    }
    return ({ title, text, many }) => {
        element("picker-title", HTMLElement).textContent = title;
        element("picker-text", HTMLElement).textContent = text;
        element("pick-folder", HTMLElement).hidden = !many;
        element("files", HTMLInputElement).multiple = many;
        element("picker", HTMLDialogElement).showModal();
    };
}

/**
 * Hands a file of the lab's to the user.
 * @param {Lab} lab
 * @param {string} path
 */
export function download(lab, path) {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([lab.FS.readFile(path)], { type: "application/octet-stream" }));
    link.download = path.slice(path.lastIndexOf("/") + 1);
    link.click();
    lab.FS.unlink(path);
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
