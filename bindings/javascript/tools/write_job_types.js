// write_job_types.js PACKAGE: asks the built package for its jobs, and writes the type of each one's options into it.
import { writeFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";

/** @typedef {{ name: string, help: string, kind: string, list: boolean, pairs: boolean, required: boolean, subject: boolean }} Option */

/** @type {Record<string, string>} */
const types = { flag: "boolean", text: "string", path: "string", integer: "number", number: "number" };

/** @param {string} help */
const comment = (help) => `/** ${help.replaceAll("*/", "*\\/")} */`;

/** @param {Option} option */
function member({ name, help, kind, list, pairs, required, subject }) {
    const one = name === "keys" ? "(string | Uint32Array)" : types[kind];
    const forms = [one, list && `${one}[]`, pairs && "Record<string, string | number | boolean>"];
    return `        ${comment(help)}\n        ${name}${required && !subject ? "" : "?"}: ${forms.filter(Boolean).join(" | ")};\n`;
}

const folder = process.argv[2];
/** @type {typeof import("subpixel")} */
const { job } = await import(pathToFileURL(`${folder}/src/node.js`).href);
/** @type {{ name: string, help: string, options: Option[] }[]} */
const jobs = (await job("jobs", {})).json.jobs;
const members = [...jobs, { name: "jobs", help: "Lists the jobs and their options", options: [] }].map(
    ({ name, help, options }) => `    ${comment(help)}\n    ${name}: {\n${options.map(member).join("")}    };\n`,
);
await writeFile(`${folder}/types/job_options.d.ts`, `export interface JobOptions {\n${members.join("")}}\n`);
