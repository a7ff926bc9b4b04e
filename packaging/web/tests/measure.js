// Prints the site's size, the time to its first screen, and its speed beside the native build's. Run it on an idle
// machine, after `./dev check web`: a page has only the wall clock, where the native build counts processor time.
import { benchIn, compressedSize, firstScreen, launch, serve, subpixel } from "./browser.js";

const address = await serve();
const browser = await launch();
console.log(`${(compressedSize() / 1e6).toFixed(2)} MB with gzip`);

const times = [];
for (let visit = 0; visit < 5; ++visit) {
    const page = await browser.newPage(); // With empty caches.
    await page.waitForTimeout(2000); // A new profile is still starting, as a visitor's browser would not be.
    await page.goto(address);
    await firstScreen(page);
    times.push(await page.evaluate(() => Math.round(performance.getEntriesByName("first screen")[0].startTime)));
    await page.close();
}
console.log(`first screen after ${times.join(", ")} ms; the first visit also starts the browser's graphics`);

const page = await browser.newPage();
await page.goto(`${address}#lesson=nes-sewer`);
await firstScreen(page);
const bench = await benchIn(page);
const runs = { page: [], native: [] };
for (let round = 0; round < 5; ++round) {
    runs.page.push(await bench());
    runs.native.push(JSON.parse(subpixel("bench", "reference", "--json")));
}
await browser.close();
const best = (results) => Math.min(...results.map((result) => result.ns_per_item));
for (const [name, results] of Object.entries(runs)) {
    console.log(`${name}: ${best(results).toFixed(1)} ns a frame at best, signature ${results[0].signature}`);
}
console.log(`the page steps at ${(best(runs.native) / best(runs.page)).toFixed(2)} of native speed`);
