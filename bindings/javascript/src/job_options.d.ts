// In the package, tools/write_job_types.js replaces this file with each job's own options.
export type JobOptions = Record<string, Record<string, unknown>>;
