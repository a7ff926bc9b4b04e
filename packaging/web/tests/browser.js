// Serves build/web as the plainest file host would, and opens it in Chromium.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";

const site = "build/web";
const types = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
};

/** Of all the site's files, each with gzip at its usual level. */
export const compressedSize = () =>
    readdirSync(site).reduce((total, name) => total + gzipSync(readFileSync(`${site}/${name}`)).length, 0);

/** The site is in a folder, as it usually is on a shared host. `pages` are further files for the top. */
export async function serve(pages = {}) {
    const files = new Map(readdirSync(site).map((name) => [`/lab/${name}`, readFileSync(`${site}/${name}`)]));
    const server = createServer((request, response) => {
        const path = request.url.split("?")[0].replace(/\/$/, "/index.html");
        const body = files.get(path) ?? pages[path];
        response.writeHead(body ? 200 : 404, { "content-type": types[extname(path)] ?? "text/plain" }).end(body);
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    server.unref();
    return `http://127.0.0.1:${server.address().port}/lab/`;
}

export function launch(...flags) {
    return chromium.launch({
        executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
        // With no locale, as in a new container, Chromium cannot read a file whose name has an accent.
        env: { ...process.env, LC_ALL: "C.UTF-8" },
        args: [
            ...["--disable-quic", "--no-first-run", "--disable-background-networking", "--disable-component-update"],
            ...["--disable-sync", "--use-angle=swiftshader", "--enable-unsafe-swiftshader", ...flags],
        ],
    });
}

export const firstScreen = (page) => page.waitForFunction(() => performance.getEntriesByName("first screen").length);

/** Hands the recordings to the page. Gives a function that runs `subpixel bench` on them in the page's own module. */
export async function benchIn(page) {
    const input = await page.evaluateHandle(() =>
        document.body.appendChild(
            Object.assign(document.createElement("input"), { type: "file", webkitdirectory: true }),
        ),
    );
    await input.setInputFiles("reference");
    const bench = await input.evaluateHandle(async ({ files }) => {
        const [{ started, call }, { bringIn }] = await Promise.all([import("./main.js"), import("./files.js")]);
        const lab = await started;
        const folder = await bringIn(
            lab,
            [...files].map((file) => ({ path: file.webkitRelativePath, file })),
        );
        return () => call(lab, "bench", `${folder}/reference`);
    });
    return () => bench.evaluate((run) => run());
}

export const subpixel = (...args) => execFileSync("build/subpixel", args, { encoding: "utf8", stdio: "pipe" });
