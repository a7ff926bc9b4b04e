import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";
import test from "node:test";
import { acrossGap, blocksOf, gap, tool } from "./support.js";

const types = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm" };

test("in Chromium", async (t) => {
    const server = createServer(async (request, response) => {
        const file = `.${new URL(request.url, "http://localhost").pathname}`;
        const contents = await readFile(file).catch(() => null);
        response
            .writeHead(contents ? 200 : 404, { "content-type": types[path.extname(file)] ?? "text/plain" })
            .end(contents);
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    t.after(() => server.close());
    const browser = await tool("playwright-core").chromium.launch({
        executablePath: execSync("command -v chromium", { encoding: "utf8" }).trim(),
    });
    t.after(() => browser.close());
    const page = await browser.newPage({ baseURL: `http://127.0.0.1:${server.address().port}` });
    page.setDefaultTimeout(120_000);
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));

    await t.test("the manual's page runs", async () => {
        writeFileSync("gap.toml", readFileSync(gap));
        writeFileSync("manual.html", blocksOf("html")[0]);
        await page.goto("/manual.html");
        await page.getByText("39 frames").waitFor();
    });

    await t.test("a job's file can be read back, and errors arrive", async () => {
        const [plot, message] = await page.evaluate(async (options) => {
            const { addFile, job, load, readFile } = await import("subpixel");
            await addFile("levels/é/gap.toml", await readFile("gap.toml"));
            await job("solve", { scenario: "levels/é/gap.toml", plot: "gap.svg", ...options });
            return [
                new TextDecoder().decode(await readFile("gap.svg")),
                await load("none.toml").catch((error) => error.message),
            ];
        }, acrossGap);
        assert.match(plot, /<svg/);
        assert.match(message, /^none\.toml: /);
    });

    await t.test("the example answers the keys", async () => {
        await page.goto("/node_modules/subpixel/example/index.html");
        await page.getByText("Rings 0").waitFor();
        await page.keyboard.down("ArrowRight");
        await page.getByText("Rings 3").waitFor();
        await page.keyboard.up("ArrowRight");
        await page.keyboard.press("r");
        await page.getByText("Rings 0").waitFor();
    });

    await t.test("the example can be won", async () => {
        const isWon = await page.evaluate(async () => {
            const { Button } = await import("subpixel");
            const { fetchLevel, Park } = await import("./park.js");
            const park = new Park(await fetchLevel());
            while (!park.isWon && park.frames < 5000)
                park.playFrame(Button.right | (park.frames % 50 < 30 ? Button.a : 0));
            return park.isWon;
        });
        assert.ok(isWon);
    });
    assert.deepEqual(errors, []);
});
