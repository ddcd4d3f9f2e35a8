/** A fault that only whoever runs the program can mend. Its message is one line that says how. */
export class HostError extends Error {
  override name = "HostError";
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The `code` that Node, SQLite and Discord all put on their errors. */
export function codeOf(error: unknown): string {
  return error instanceof Error && "code" in error ? String(error.code) : "";
}
