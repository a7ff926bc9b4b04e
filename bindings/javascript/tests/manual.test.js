import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import test from "node:test";
import { blocksOf, inCheckout, tool } from "./support.js";

mkdirSync("manual");
for (const folder of ["examples", "problems"]) symlinkSync(inCheckout(folder), `manual/${folder}`);
const programs = blocksOf("js");
programs.forEach((code, i) => writeFileSync(`manual/${i}.js`, code));

test("the manual's programs print what their comments say", () => {
    assert.ok(programs.length >= 4);
    programs.forEach((code, i) => {
        const { status, stdout, stderr } = spawnSync(process.execPath, [`${i}.js`], {
            cwd: "manual",
            encoding: "utf8",
        });
        assert.equal(status, 0, stderr);
        assert.equal(stdout, [...code.matchAll(/console\.log.*; \/\/ (.*)/g)].map((line) => `${line[1]}\n`).join(""));
    });
});

test("the types accept those programs, and refuse mistakes", () => {
    writeFileSync(
        "manual/mistakes.ts",
        `import { Board, create, job, Sonic, type Game, type Keys, type Report } from "subpixel";
        const game: Game = await create("sonic2");
        const keys: Keys = "R*3";
        const report: Report = await job("solve", { goal: "x > 9", time_limit: 1 }, { game });
        // @ts-expect-error
        await job("solve", { goals: "x > 9" });
        // @ts-expect-error
        await job("salve", {});
        // @ts-expect-error
        const text: string = game.get("x");
        // @ts-expect-error
        game.trace(keys, ["x"]).y;
        // @ts-expect-error
        new Sonic(game).respawn("1", 2);
        // @ts-expect-error
        new Sonic(game).giveShield("wooden");
        // @ts-expect-error
        new Board().playAll("RG")[0].points;`,
    );
    const compilerOptions = {
        strict: true,
        checkJs: true,
        noEmit: true,
        module: "nodenext",
        target: "es2022",
        types: [],
    };
    writeFileSync("manual/tsconfig.json", JSON.stringify({ compilerOptions, include: ["*.js", "*.ts"] }));
    const { status, stdout } = spawnSync(process.execPath, [tool.resolve("typescript/bin/tsc"), "-p", "manual"], {
        encoding: "utf8",
    });
    assert.equal(status, 0, stdout);
});
