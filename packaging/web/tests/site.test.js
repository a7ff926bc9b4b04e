// Uses the built site as a person would. The tests read what such a person is shown: the tab's title, which gives the
// frame, and the line that tells a screen reader the lab's notices.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { after, afterEach, test } from "node:test";
import { pathToFileURL } from "node:url";
import { deflateSync } from "node:zlib";
import { benchIn, compressedSize, firstScreen, launch, serve, subpixel } from "./browser.js";

const pages = {};
const address = await serve(pages);
const browser = await launch();
const scratch = mkdtempSync(join(tmpdir(), "subpixel-web-"));
const faults = [];
const patience = 180_000;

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
    context.setDefaultTimeout(patience);
    const page = await context.newPage();
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => {
        const url = request.url().replace(/^blob:/, "");
        if (request.method() !== "GET" || !url.startsWith(new URL(address).origin)) faults.push(url);
    });
    return page;
}

/** On this page time passes only as the lab reads the clock, so a search does the same work on any machine. */
async function pageOutsideTime() {
    const page = await newPage();
    await page.addInitScript(() => {
        let now = 0;
        performance.now = () => (now += 0.05);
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

/** Gives a function that starts, moves or ends touches at these points. */
async function fingersOn(page) {
    const session = await page.context().newCDPSession(page);
    return (type, ...points) =>
        session.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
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

const table = (csv) =>
    csv
        .trim()
        .split("\n")
        .map((row) => row.split(","));

function written(name, contents) {
    writeFileSync(join(scratch, name), contents);
    return join(scratch, name);
}

const linkOf = (unpacked) => `#run=1.${deflateSync(unpacked).toString("base64url")}`;
const linkTo = (scenario, keys) =>
    linkOf(`keys = "${keys}"\n[[file]]\nname = "run.toml"\nsize = ${Buffer.byteLength(scenario)}\n\0${scenario}`);
const gap = (keys) => linkTo(readFileSync("examples/tmnt/gap.toml", "utf8"), keys);
const follow = (page, hash) => page.evaluate((hash) => (location.hash = hash), hash);
const phone = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
const starter = ["tmx", "tsx", "png"].map((extension) => `examples/levels/starter.${extension}`);

test("the site is at most 3 MB compressed", () => {
    assert.ok(compressedSize() <= 3_000_000, `${compressedSize()} bytes`);
});

test("the page plays every recording to the native signature", async () => {
    const native = JSON.parse(subpixel("bench", "reference", "--repeat", "1", "--json"));
    const bench = await benchIn(await visit(gap("R")));
    const { signature, items } = await bench();
    assert.deepEqual({ signature, items }, { signature: native.signature, items: native.items });
});

test("a lesson is played by keys, with sound, and rewound", async () => {
    const page = await newPage();
    await page.addInitScript(() => {
        const create = AudioContext.prototype.createScriptProcessor;
        AudioContext.prototype.createScriptProcessor = function (...sizes) {
            const node = create.apply(this, sizes);
            const listen = ({ outputBuffer }) => (window.heard ||= outputBuffer.getChannelData(0).some(Boolean));
            queueMicrotask(() => node.addEventListener("audioprocess", listen)); // After SDL's own listener.
            return node;
        };
    });
    await visit("#lesson=puyo-soft-drop", page);
    await page.keyboard.down("ArrowDown");
    await told(page, /You did it/);
    await page.keyboard.up("ArrowDown");
    await page.waitForFunction(() => window.heard);

    await page.keyboard.press("End");
    await titled(page, /frame (\d+) of \1\b/);
    await page.keyboard.down("Backspace");
    await told(page, /^(?!.*You did it)/s);
    await page.keyboard.up("Backspace");
    await page.keyboard.press("Comma");
    await titled(page, /frame (\d+) of (?!\1\b)/);
    assert.ok((await frameOf(page)) < 25);
});

test("a lesson is played and rewound by touch on a dense phone, where two fingers hold two buttons", async () => {
    const page = await visit("#lesson=puyo-soft-drop", await newPage(phone));
    const hasPixels = (...size) =>
        page.waitForFunction(
            ([width, height]) => document.querySelector(`canvas[width="${width}"][height="${height}"]`),
            size,
        );
    await hasPixels(780, 1688);
    const touch = await fingersOn(page);
    const pad = { down: [76, 808], button: [350, 755], rewind: [232, 722] };

    await touch("touchStart", pad.down, pad.button);
    await told(page, /You did it/);
    await touch("touchEnd");
    assert.match(await copied(page, "Control+c"), /D[ABC]/);
    await touch("touchStart", pad.rewind);
    await told(page, /^(?!.*You did it)/s);
    await touch("touchEnd");

    await page.setViewportSize({ width: 844, height: 390 });
    await hasPixels(1688, 780);
});

test("a rule is typed on a phone, which has a keyboard only for the page's own box", async () => {
    const page = await visit(gap("R"), await newPage({ ...phone, deviceScaleFactor: 1 }));
    const places = { rulesTab: [37, 670], ruleBox: [150, 425] };
    await page.touchscreen.tap(...places.rulesTab);
    await frames(page, 4);
    await page.touchscreen.tap(...places.ruleBox);
    await page.getByRole("textbox").fill("short_tick=5");
    await page.getByRole("button", { name: "Enter" }).tap();
    await titled(page, /retuned/);
});

test("the address names the open lesson, and Back leads to the list", async () => {
    const page = await visit("", await newPage({ viewport: { width: 320, height: 320 } }));
    await page.keyboard.press("Enter");
    await page.waitForURL(/#lesson=drop-dash-charge$/);
    await page.goBack();
    await titled(page, /^Subpixel lab$/);
    await page.goForward();
    await titled(page, /^drop-dash-charge/);
    await paste(page, gap("R*9"));
    await page.waitForURL(address + gap("R*9"));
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
    const page = await visit(gap("R"), await pageOutsideTime());
    await choose(page, "Choose files", starter);
    await titled(page, /^starter\.tmx/);
    await typeAfter(page, "Control+f", "gravity=0x30");
    await titled(page, /retuned/);
    await typeAfter(page, "Control+g", "x>=200");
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
    const [header, ...rows] = table(saved.trace);
    assert.ok(Number(rows.at(-1)[header.indexOf("x")]) >= 200);

    const other = await visit(await copied(page, "Control+k"));
    await titled(other, new RegExp(`frame ${frame} of ${frame + 1}, retuned`));
    assert.equal((await save(other)).trace, saved.trace);

    await follow(other, gap("R*7"));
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

test("a pasted goal starts a search, during which the page goes on turning and listening", async () => {
    const page = await visit(gap("R"), await pageOutsideTime());
    await drop(page, ...starter.map((file) => resolve(file)));
    await titled(page, /^starter\.tmx/);
    await page.evaluate(() => navigator.clipboard.writeText("x>=2000"));
    await page.keyboard.press("Control+g");
    await frames(page, 8);
    await page.keyboard.down("Control"); // A person holds it for several frames.
    await page.keyboard.press("v");
    await frames(page, 8);
    await page.keyboard.up("Control");

    const [turns] = await Promise.all([
        page.evaluate(async () => {
            const searching = () => document.getElementById("status").textContent.includes("Searching");
            while (!searching()) await new Promise(requestAnimationFrame);
            for (const type of ["keydown", "keyup"])
                dispatchEvent(new KeyboardEvent(type, { code: "Escape", keyCode: 27 }));
            let turns = 0;
            for (; searching(); ++turns) await new Promise(requestAnimationFrame);
            return turns;
        }),
        page.keyboard.press("Enter"),
    ]);
    assert.ok(turns < 10, `Escape took ${turns} frames to stop it`);
    await told(page, /A longer search might/);
});

test("the computer plays a match, and the coach gives a hint and takes a link", async () => {
    const match = linkTo(readFileSync("examples/puyo/match.toml", "utf8"), ".");
    const page = await visit(match, await newPage({ viewport: { width: 1280, height: 720 } }));
    const coach = { playerTwo: [1150, 141], hard: [1120, 256], pasteLink: [970, 211] };
    const click = async (place) => {
        await page.mouse.click(...place);
        await frames(page, 4);
    };
    await page.keyboard.press("i");
    await told(page, /Hint: column/);
    await click(coach.playerTwo);
    await click(coach.hard);
    await page.keyboard.down("ArrowDown");
    await titled(page, /at [1-9]\d* s|frame \d{3}/);
    await page.keyboard.up("ArrowDown");
    await page.keyboard.press("Home");
    const [header, ...rows] = table((await save(page)).trace);
    assert.ok(
        rows.some((row) => row[header.indexOf("input2")].includes("D")),
        "the computer never pressed Down",
    );

    await page.evaluate((link) => navigator.clipboard.writeText(link), gap("R*7"));
    await click(coach.pasteLink);
    await titled(page, /of 7\b/);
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
    const wiki = await newPage({ hasTouch: true });
    await wiki.goto(new URL("/wiki.html", address).href);
    const embedded = await (await wiki.$("iframe")).contentFrame();
    await firstScreen(embedded);
    await titled(embedded, /frame 40 of 40/);
    assert.equal(await embedded.getByText("Open in the lab").getAttribute("href"), link);

    const box = await (await wiki.$("iframe")).boundingBox();
    await wiki.mouse.click(box.x + box.width / 2, box.y + box.height - 20);
    await titled(embedded, /frame [123]?\d of 40/);
    await paste(wiki, "A*3");
    await wiki.keyboard.press("End");
    await titled(embedded, /frame 40 of 40/);
    assert.equal(await wiki.evaluate(() => scrollY), 0);

    await wiki.mouse.wheel(0, 20);
    await wiki.waitForFunction(() => scrollY === 20);
    const touch = await fingersOn(wiki);
    await touch("touchStart", [200, 300]);
    for (const y of [280, 240, 200]) await touch("touchMove", [200, y]);
    await touch("touchEnd");
    await wiki.waitForFunction(() => scrollY > 20);
});

test("a cut-off, oversized or hostile link or file gives a message and keeps the run", async () => {
    const page = await visit(gap("R*9"));
    await paste(page, "A*3");
    await titled(page, /\* - frame \d+ of 12/);
    const title = await page.title();
    const markup = "<img src=x onerror=alert(1)>%s%n";
    const link = (hash) => () => follow(page, hash);
    const huge = written("huge.tmx", "");
    truncateSync(huge, 2 ** 28 + 1);
    for (const [act, message] of [
        [link(gap("R").slice(0, -20)), /cut short/],
        [link(linkOf(" ".repeat(2 ** 20 + 1))), /limit of 1 MiB/],
        [link("#run=2.AAAA"), /later version/],
        [link(gap("R*5000000")), /1,000,000 frames/],
        [link(linkTo('game = "sonic2"\nlevel = "/share/examples/levels/starter.tmx"', "R")), /only its own/],
        [link(linkTo(`game = "${markup}"`, "R")), new RegExp(markup.replace(/[()]/g, "\\$&"))],
        [link("#lesson=../sonic/loop"), /lesson/],
        [link("#ru"), /cut short/],
        [() => paste(page, `${address}#run=1.${"A".repeat(3_000_000)}`), /damaged/],
        [() => drop(page, written("half.tmx", readFileSync(starter[0]).subarray(0, 999))), /^half\.tmx/],
        [() => drop(page, written("deep.json", "[".repeat(1_000_000))), /deep\.json/],
        [() => drop(page, written("<b>.zip", "PK")), /<b>\.zip: it is not a zip/],
        [() => drop(page, resolve(starter[0])), /starter\.tsx/],
        [() => drop(page, written("README.md", "# Read me")), /not a Genesis ROM/],
        [() => drop(page, huge), /limit of 256 MiB/],
    ]) {
        await act();
        await told(page, message);
        assert.equal(await page.title(), title);
        assert.equal(await page.locator("img, b").count(), 0);
    }
    assert.equal((await copied(page, "Control+c")).trim(), "A*3 R*9");
});

test("a link to a real act asks for the ROM, and again after a wrong one", async () => {
    const act = linkTo('game = "sonic2"\n[level]\nzone = "EHZ"', "R");
    const page = await visit(gap("R*9"));
    const question = page.getByRole("dialog", { name: "Choose your Sonic 2 ROM" });
    await paste(page, act);
    await question.waitFor();
    await drop(page, written("wrong.bin", "no ROM"));
    await told(page, /wrong\.bin: this is not a Genesis ROM/);
    await titled(page, /of 9\b/);
    await paste(page, act);
    await question.getByText("Cancel").press("Space");
    await question.waitFor({ state: "hidden" });
});

test("leaving asks first only if there is unsaved input", async () => {
    const page = await visit(gap("R*9"));
    const leave = () => page.evaluate(() => void setTimeout(() => location.reload()));
    await paste(page, "A*3");
    await titled(page, /\*/);
    const [question] = await Promise.all([page.waitForEvent("dialog"), leave()]);
    assert.equal(question.type(), "beforeunload");
    await question.dismiss();

    await save(page);
    page.on("dialog", (dialog) => faults.push("it asked about a saved run") && dialog.accept());
    await Promise.all([page.waitForEvent("load"), leave()]);
});

test("a Mac's shortcuts work twice, though their keys are never let go", async () => {
    const page = await visit(gap("R*9"));
    await page.keyboard.down("Meta");
    const pressS = () =>
        page.evaluate(() =>
            dispatchEvent(new KeyboardEvent("keydown", { key: "s", code: "KeyS", keyCode: 83, metaKey: true })),
        );
    assert.equal(basename(await downloaded(page, pressS)), "run-1.zip");
    assert.equal(basename(await downloaded(page, pressS)), "run-2.zip");
});

test("a plain HTTP host will do, which gives a page no clipboard and may not know .wasm", async () => {
    const page = await newPage();
    await page.route("**/lab.wasm", (route) =>
        route.fulfill({ path: "build/web/lab.wasm", contentType: "text/plain" }),
    );
    await page.addInitScript(() => delete Navigator.prototype.clipboard);
    await visit(gap("R*9"), page);
    await page.keyboard.press("Control+k");
    await page.getByRole("dialog", { name: "Copy this" }).waitFor();
    assert.ok((await page.getByRole("textbox").inputValue()).startsWith(`${address}#run=1.`));
});

test("opened as a file, the page says that it must be served", async () => {
    const page = await browser.newPage();
    await page.goto(pathToFileURL("build/web/index.html").href);
    await page.getByRole("alert").getByText("only from a web server").waitFor({ timeout: patience });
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
    await page.getByRole("alert").getByText("WebGL 2, which this browser lacks").waitFor({ timeout: patience });
});
