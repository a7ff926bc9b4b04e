// The module that the build makes from the lab's C++. Its functions are in ../page.cpp.

export interface Lab {
    FS: {
        mkdirTree(path: string): void;
        writeFile(path: string, bytes: Uint8Array, options: { canOwn: boolean }): void;
        readFile(path: string): Uint8Array<ArrayBuffer>;
        unlink(path: string): void;
    };
    SDL2?: { audioContext?: AudioContext };
    allocateUTF8(text: string): number;
    UTF8ToString(address: number): string;
    _free(address: number): void;
    _lab_call(verb: number, text: number): number;
}

/** What the lab tells the page after a frame. */
export interface Report {
    /** The lab's notice, and what a search, a lesson or a hint has to say. */
    status: string;
    unsaved: boolean;
    /** What the address should end in, when that has changed. */
    link?: string;
    copy?: string;
    paste?: true;
    /** What is in a text box that a finger has tapped. */
    type?: string;
    download?: string;
    pick?: { title: string; text: string; many: boolean };
}

export default function load(settings: { canvas: HTMLCanvasElement }): Promise<Lab>;
