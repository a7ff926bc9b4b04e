// These tests run in a new project that has installed the packed package; see check_npm.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";

export const checkout = process.env.SUBPIXEL_CHECKOUT;
export const inCheckout = (...parts) => path.join(checkout, ...parts);
export const tool = createRequire(inCheckout("package.json"));

/** What the native command line prints with --json. */
export const native = (...words) =>
    JSON.parse(
        execFileSync(inCheckout("build/subpixel"), [...words, "--json"], { stdio: ["ignore", "pipe", "ignore"] }),
    );

export const gap = inCheckout("problems/gap.toml");
export const acrossGap = { goal: ["x >= 150", "state <= 1"], avoid: "y >= 125", buttons: "RA" };

/** The manual's blocks in one language. */
export const blocksOf = (language) =>
    [...readFileSync(inCheckout("docs/javascript.md"), "utf8").matchAll(/^```(\w+)\n(.*?)^```$/gms)]
        .filter((block) => block[1] === language)
        .map((block) => block[2]);

/** Gives whole numbers below a limit, the same on every run. */
export function seeded(seed) {
    return (limit) => {
        seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
        return Math.floor((seed / 2 ** 32) * limit);
    };
}
