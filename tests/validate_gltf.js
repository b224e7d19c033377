// Runs the Khronos validator on each file named, and fails on any error or warning.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import process from "node:process";

/** @typedef {{code: string, message: string, pointer?: string, severity: number}} Message */
/** @type {{validateBytes(bytes: Uint8Array): Promise<{issues: {messages: Message[]}}>}} */
const validator = createRequire(import.meta.url)("gltf-validator");
const warning = 1;

for (const path of process.argv.slice(2)) {
  const { issues } = await validator.validateBytes(new Uint8Array(readFileSync(path)));
  const faults = issues.messages.filter((issue) => issue.severity <= warning);
  for (const fault of faults.slice(0, 5)) process.stderr.write(`${path}: ${fault.code} ${fault.pointer}: ${fault.message}\n`);
  if (faults.length > 0) process.exitCode = 1;
}
