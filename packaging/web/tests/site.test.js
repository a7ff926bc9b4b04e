// Uses the built site as a person would. The tests read what such a person is shown: the tab's title, which gives the
// frame, and the line that tells a screen reader the lab's notices.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { after, afterEach, test } from "node:test";
import { deflateSync } from "node:zlib";
import { benchIn, compressedSize, firstScreen, launch, serve, subpixel } from "./browser.js";

const pages = {};
const address = await serve(pages);
const browser = await launch();
const scratch = mkdtempSync(join(tmpdir(), "subpixel-web-"));
const faults = [];

afterEach(async () => {
    for (const context of browser.contexts()) await context.close();
    assert.deepEqual(faults.splice(0), []);
});

after(async () => {
    await browser.close();
    rmSync(scratch, { recursive: true });
});

/** A page in a browser profile of its own. It may throw nothing, and ask for nothing but the site's files. */
async function newPage(options = {}) {
    const permissions = ["clipboard-read", "clipboard-write"];
    const context = await browser.newContext({ viewport: { width: 960, height: 540 }, permissions, ...options });
    context.setDefaultTimeout(120_000);
    const page = await context.newPage();
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => {
        const url = request.url().replace(/^blob:/, "");
        if (request.method() !== "GET" || !url.startsWith(new URL(address).origin)) faults.push(url);
    });
    return page;
}

async function visit(where, page) {
    page ??= await newPage();
    await page.goto(new URL(where, address).href);
    await firstScreen(page);
    return page;
}

const titled = (page, pattern) => page.waitForFunction((pattern) => pattern.test(document.title), pattern);
const told = (page, pattern) =>
    page.waitForFunction((pattern) => pattern.test(document.getElementById("status").textContent), pattern);
const frameOf = async (page) => Number((await page.title()).match(/frame (\d+)/)[1]);
const frames = (page, count) =>
    page.evaluate(async (count) => {
        while (count--) await new Promise(requestAnimationFrame);
    }, count);

async function paste(page, text) {
    await page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await page.keyboard.press("Control+v");
}

async function copied(page, keys) {
    await page.evaluate(() => navigator.clipboard.writeText(""));
    await page.keyboard.press(keys);
    let text = "";
    while (text === "") text = await page.evaluate(() => navigator.clipboard.readText());
    return text;
}

async function typeAfter(page, keys, text) {
    await page.keyboard.press(keys);
    await frames(page, 8); // The lab counts the frames that a box takes to get the keyboard.
    await page.keyboard.type(`${text}\n`);
}

async function choose(page, button, files) {
    await page.keyboard.press("Control+o");
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.getByText(button).click()]);
    await chooser.setFiles(files);
}

async function drop(page, ...files) {
    const session = await page.context().newCDPSession(page);
    for (const type of ["dragEnter", "dragOver", "drop"]) {
        const data = { items: [], files, dragOperationsMask: 1 };
        await session.send("Input.dispatchDragEvent", { type, x: 300, y: 200, data });
    }
}

async function downloaded(page, action) {
    const [download] = await Promise.all([page.waitForEvent("download"), action()]);
    const path = join(mkdtempSync(join(scratch, "download-")), download.suggestedFilename());
    await download.saveAs(path);
    return path;
}

/** Saves the run and unzips it. */
async function save(page) {
    const zip = await downloaded(page, () => page.keyboard.press("Control+s"));
    const folder = zip.replace(/\.zip$/, "");
    execFileSync("unzip", ["-q", zip, "-d", folder]);
    const stem = join(folder, basename(folder));
    return { zip, scenario: `${stem}.toml`, trace: readFileSync(`${stem}.csv`, "utf8") };
}

function written(name, contents) {
    writeFileSync(join(scratch, name), contents);
    return join(scratch, name);
}

const linkOf = (unpacked) => `#run=1.${deflateSync(unpacked).toString("base64url")}`;
const linkTo = (scenario, keys) =>
    linkOf(`keys = "${keys}"\n[[file]]\nname = "run.toml"\nsize = ${Buffer.byteLength(scenario)}\n\0${scenario}`);
const gap = (keys) => linkTo(readFileSync("examples/tmnt/gap.toml", "utf8"), keys);
const starter = ["tmx", "tsx", "png"].map((extension) => `examples/levels/starter.${extension}`);

test("the site is at most 3 MB compressed", () => {
    assert.ok(compressedSize() <= 3_000_000, `${compressedSize()} bytes`);
});

test("the page plays every recording to the native signature", async () => {
    const native = JSON.parse(subpixel("bench", "reference", "--repeat", "1", "--json"));
    const { signature, items } = await benchIn(await visit(gap("R")));
    assert.deepEqual({ signature, items }, { signature: native.signature, items: native.items });
});

test("a lesson is played by keys, with sound, and rewound", async () => {
    const page = await visit("#lesson=puyo-soft-drop");
    await page.keyboard.down("ArrowDown");
    await told(page, /You did it/);
    await page.keyboard.up("ArrowDown");
    await page.waitForFunction(
        async () => (await (await import("./main.js")).started).SDL2.audioContext.state === "running",
    );

    await page.keyboard.press("End");
    await titled(page, /frame (\d+) of \1\b/);
    await page.keyboard.down("Backspace");
    await told(page, /^(?!.*You did it)/s);
    await page.keyboard.up("Backspace");
    await page.keyboard.press("Comma");
    await titled(page, /frame (\d+) of (?!\1\b)/);
    assert.ok((await frameOf(page)) < 25);
});

test("a lesson is played by touch on a dense phone, where two fingers hold two buttons", async () => {
    const phone = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
    const page = await visit("#lesson=puyo-soft-drop", await newPage(phone));
    assert.deepEqual(
        await page.evaluate(() => ["width", "height"].map((side) => document.querySelector("canvas")[side])),
        [780, 1688],
    );
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...points) =>
        session.send("Input.dispatchTouchEvent", { type, touchPoints: points.map((point, id) => ({ ...point, id })) });
    const [down, button] = [
        { x: 76, y: 808 },
        { x: 350, y: 755 },
    ];

    await touch("touchStart", down);
    await told(page, /You did it/);
    await touch("touchEnd");
    await page.keyboard.press("r");
    await told(page, /^(?!.*You did it)/s);
    await touch("touchStart", down, button);
    await told(page, /You did it/);
    assert.match(await copied(page, "Control+c"), /D[ABC]/);
});

test("a lesson is played on a gamepad", async () => {
    const page = await newPage();
    // Chromium has no pad to emulate, so this one stands in for the browser's own list.
    await page.addInitScript(() => {
        const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
        window.pad = {
            id: "Test pad",
            index: 0,
            connected: true,
            mapping: "standard",
            timestamp: 1,
            axes: [0, 0, 0, 0],
            buttons,
        };
        navigator.getGamepads = () => [window.pad];
    });
    await visit("#lesson=puyo-soft-drop", page);
    await page.evaluate(() => {
        window.pad.buttons[13] = { pressed: true, value: 1 };
        window.pad.timestamp++;
    });
    await told(page, /You did it/);
});

test("a map is opened, retuned, searched, saved for verify, and shared", async () => {
    const page = await visit(gap("R"));
    await choose(page, "Choose files", starter);
    await titled(page, /^starter\.tmx/);
    await typeAfter(page, "Control+f", "gravity=0x30");
    await titled(page, /retuned/);
    await typeAfter(page, "Control+g", "x>=700");
    await titled(page, /at \d+ s|of [1-9]/);
    await frames(page, 8);
    await page.keyboard.press("End");
    await titled(page, /frame ([1-9]\d+) of \1\b/);
    const frame = (await frameOf(page)) - 1;
    await page.keyboard.press("Comma");

    const saved = await save(page);
    await titled(page, /^[^*]*$/);
    subpixel("verify", saved.scenario);
    assert.match(readFileSync(saved.scenario, "utf8"), /gravity = (48|0x30)/);
    const rows = saved.trace
        .trim()
        .split("\n")
        .map((row) => row.split(","));
    assert.ok(Number(rows.at(-1)[rows[0].indexOf("x")]) >= 700);

    const other = await visit(await copied(page, "Control+k"));
    await titled(other, new RegExp(`frame ${frame} of ${frame + 1}, retuned`));
    assert.equal((await save(other)).trace, saved.trace);

    await other.evaluate((link) => (location.hash = link), gap("R*7"));
    await titled(other, /of 7\b/);
    await drop(other, saved.zip);
    await titled(other, /^starter-1\.toml/);
    assert.equal((await save(other)).trace, saved.trace);
});

test("a folder opens by picker and by drop", async () => {
    const folder = join(scratch, "my game");
    for (const file of starter) cpSync(file, join(folder, "maps", basename(file)));
    const scenario = (name) => written(`my game/${name}.toml`, 'game = "sonic2"\nlevel = "maps/starter.tmx"\n');
    const page = await visit(gap("R"));
    const first = scenario("première");
    await choose(page, "Choose a folder", folder);
    await titled(page, /^première\.toml/);
    rmSync(first);
    scenario("second");
    await drop(page, folder);
    await titled(page, /^second\.toml/);
});

test("the page goes on turning and listening during a search", async () => {
    const page = await visit(gap("R"));
    await drop(page, ...starter.map((file) => resolve(file)));
    await titled(page, /^starter\.tmx/);
    await Promise.all([told(page, /Searching/), typeAfter(page, "Control+g", "x>=2000")]);
    await page.keyboard.press("Escape");
    await told(page, /^(?!.*Searching)/s);
});

test("a patch and a GIF are downloads", async () => {
    const page = await visit(gap("R*9"));
    const confirmed = (keys) => async () => {
        await page.keyboard.press(keys);
        await frames(page, 8);
        await page.keyboard.press("Enter");
    };
    assert.equal(readFileSync(await downloaded(page, confirmed("Control+e")), "latin1").slice(0, 6), "GIF89a");
    await frames(page, 8);
    await typeAfter(page, "Control+f", "short_tick=5");
    await titled(page, /retuned/);
    await frames(page, 8);
    const patch = await downloaded(page, confirmed("Control+p"));
    const native = join(scratch, "native.ips");
    subpixel("patch", "tmnt", "--set", "short_tick=5", "--format", "ips", "-o", native);
    assert.deepEqual(readFileSync(patch), readFileSync(native));
});

test("a lesson's link brings the lesson, and embeds in another page", async () => {
    const page = await visit("#lesson=puyo-soft-drop");
    await paste(page, "D*40");
    await titled(page, /of 40\b/);
    await page.keyboard.press("End");
    const link = await copied(page, "Control+k");
    await told(await visit(link), /You did it/);

    pages["/wiki.html"] = `<h1>A wiki</h1>${await copied(page, "Control+Shift+k")}<div style="height: 3000px"></div>`;
    const wiki = await newPage();
    await wiki.goto(new URL("/wiki.html", address).href);
    const embedded = await (await wiki.$("iframe")).contentFrame();
    await firstScreen(embedded);
    await titled(embedded, /frame 40 of 40/);
    assert.equal(await embedded.getByText("Open in the lab").getAttribute("href"), link);

    const box = await (await wiki.$("iframe")).boundingBox();
    await wiki.mouse.click(box.x + box.width / 2, box.y + box.height - 20);
    await titled(embedded, /frame [123]?\d of 40/);
    await wiki.mouse.wheel(0, 200);
    await wiki.waitForFunction(() => scrollY > 0);
});

test("a cut-off, oversized or hostile link or file gives a message and keeps the run", async () => {
    const page = await visit(gap("R*9"));
    await paste(page, "A*3");
    await titled(page, /\* - frame \d+ of 12/);
    const title = await page.title();
    const markup = "<img src=x onerror=alert(1)>%s%n";
    const follow = (hash) => () => page.evaluate((hash) => (location.hash = hash), hash);
    const huge = written("huge.tmx", "");
    truncateSync(huge, 2 ** 28 + 1);
    for (const [act, message] of [
        [follow(gap("R").slice(0, -20)), /cut short/],
        [follow(linkOf(" ".repeat(2 ** 20 + 1))), /limit of 1 MiB/],
        [follow("#run=2.AAAA"), /later version/],
        [follow(gap("R*5000000")), /1,000,000 frames/],
        [follow(linkTo('game = "sonic2"\nlevel = "/share/examples/levels/starter.tmx"', "R")), /only its own/],
        [follow(linkTo(`game = "${markup}"`, "R")), new RegExp(markup.replace(/[()]/g, "\\$&"))],
        [follow("#lesson=../sonic/loop"), /lesson/],
        [follow("#ru"), /cut short/],
        [() => paste(page, `${address}#run=1.${"A".repeat(3_000_000)}`), /damaged/],
        [() => drop(page, written("half.tmx", readFileSync(starter[0]).subarray(0, 999))), /half\.tmx/],
        [() => drop(page, written("deep.json", "[".repeat(1_000_000))), /deep\.json/],
        [() => drop(page, written("<b>.zip", "PK")), /<b>\.zip: it is not a zip/],
        [() => drop(page, resolve(starter[0])), /starter\.tsx/],
        [() => drop(page, huge), /limit of 256 MiB/],
    ]) {
        await act();
        await told(page, message);
        assert.equal(await page.title(), title);
        assert.equal(await page.locator("img, b").count(), 0);
    }
    assert.equal((await copied(page, "Control+c")).trim(), "A*3 R*9");
});

test("leaving asks first only if there is unsaved input", async () => {
    const page = await visit(gap("R*9"));
    await paste(page, "A*3");
    await titled(page, /\*/);
    const [question] = await Promise.all([page.waitForEvent("dialog"), page.close({ runBeforeUnload: true })]);
    assert.equal(question.type(), "beforeunload");
    await question.dismiss();

    await save(page);
    page.on("dialog", () => faults.push("it asked about a saved run"));
    await Promise.all([page.waitForEvent("close"), page.close({ runBeforeUnload: true })]);
});

test("without a clipboard, the link is shown to copy", async () => {
    const page = await visit(gap("R*9"));
    await page.evaluate(() => delete Navigator.prototype.clipboard);
    await page.keyboard.press("Control+k");
    await page.getByRole("dialog", { name: "Copy this" }).waitFor();
    assert.ok((await page.getByRole("textbox").inputValue()).startsWith(`${address}#run=1.`));
});

test("the picture comes back after the browser has taken WebGL away", async () => {
    const page = await visit(gap("R*9"));
    await frames(page, 8);
    const before = await page.screenshot();
    await page.evaluate(() =>
        (window.loser = document
            .querySelector("canvas")
            .getContext("webgl2")
            .getExtension("WEBGL_lose_context")).loseContext(),
    );
    await page.getByText("Your run is kept").waitFor();
    await page.evaluate(() => window.loser.restoreContext());
    await page.getByText("Subpixel lab").waitFor({ state: "hidden" });
    await frames(page, 8);
    assert.ok(before.equals(await page.screenshot()));
});

test("without WebGL, the page says so", async (context) => {
    const plain = await launch("--disable-3d-apis");
    context.after(() => plain.close());
    const page = await plain.newPage();
    await page.goto(address);
    await page.getByRole("alert").getByText("WebGL 2, which this browser lacks").waitFor({ timeout: 120_000 });
});
