import { codeOf, HostError, messageOf } from "../errors.ts";

import type { DatabaseFault } from "../game/problems.ts";

interface Fault {
  readonly name: DatabaseFault;
  readonly codes: RegExp;
  readonly state: string;
  readonly remedy: string;
}

const FAULTS: readonly Fault[] = [
  {
    name: "locked",
    codes: /^SQLITE_(BUSY|LOCKED)/,
    state: "is locked by another program",
    remedy: "Close that program, and try again.",
  },
  {
    name: "full",
    codes: /^(SQLITE_FULL|ENOSPC)/,
    state: "is full",
    remedy: "Free some space on its disk.",
  },
  {
    name: "read-only",
    codes: /^(SQLITE_READONLY|EROFS|EACCES)/,
    state: "is read-only",
    remedy: "Let this user write to the file and to its folder.",
  },
  {
    name: "corrupt",
    codes: /^SQLITE_(CORRUPT|NOTADB)/,
    state: "is corrupt, or not a database",
    remedy: "Restore a backup, or set DATABASE_PATH to another file.",
  },
  {
    name: "unreachable",
    codes: /^(SQLITE_(CANTOPEN|IOERR)|ENOTDIR|EEXIST)/,
    state: "cannot be read or written",
    remedy: "Check the path, its permissions, and the space on its disk.",
  },
];

function faultOf(error: unknown): Fault | undefined {
  return FAULTS.find(({ codes }) => codes.test(codeOf(error)));
}

/** What is wrong with the file, if this error is its fault rather than the code's. */
export function nameFault(error: unknown): DatabaseFault | undefined {
  return codeOf(error).startsWith("SQLITE_") ? faultOf(error)?.name : undefined;
}

/** The error as one line for the host. */
export function explainFault(error: unknown, path: string): HostError {
  if (error instanceof HostError) return error;
  const fault = faultOf(error);
  const what = fault ? `${fault.state}. ${fault.remedy}` : `cannot be used: ${messageOf(error)}`;
  return new HostError(`The database ${path} ${what}`, { cause: error });
}
