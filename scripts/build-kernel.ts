/** Compiles kernel/ to WebAssembly, in a module of text that Node and every bundler can import. */
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const SOURCE = fileURLToPath(new URL("../kernel", import.meta.url));
const MODULE = new URL("../src/engine/strategy/kernel.generated.ts", import.meta.url);
const COMPILER = fileURLToPath(import.meta.resolve("assemblyscript/bin/asc.js"));

function changedAt(path: string | URL): number {
  return statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

/** In a process of its own, since the compiler is slow to load through tsx. */
function compile(): string {
  const scratch = mkdtempSync(join(tmpdir(), "kernel-"));
  const binary = join(scratch, "kernel.wasm");
  try {
    execFileSync(process.execPath, [COMPILER, "--outFile", binary], {
      cwd: SOURCE,
      stdio: "inherit",
    });
    return readFileSync(binary, "base64");
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

const inputs = [COMPILER, ...readdirSync(SOURCE).map((name) => join(SOURCE, name))];
if (inputs.some((input) => changedAt(input) > changedAt(MODULE))) {
  writeFileSync(MODULE, `export const KERNEL_BASE64: string = "${compile()}";\n`);
}
