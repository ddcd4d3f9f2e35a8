import { UserError } from "../../errors.ts";
import type { Store } from "../../store/store.ts";
import type { ActionName } from "../../views/ids.ts";
import type { WorkerPool } from "../../workers/pool.ts";
import type { Reply } from "./reply.ts";
import type { CommandInput, Request, User } from "./request.ts";

export interface Context extends Omit<Request, "input"> {
  readonly store: Store;
  readonly workers: WorkerPool;
  readonly now: number;
}

export interface Option {
  readonly type: keyof OptionTypes;
  readonly description: string;
  readonly required?: boolean;
  readonly choices?: readonly { readonly name: string; readonly value: string }[];
  readonly min?: number;
  readonly max?: number;
}

interface OptionTypes {
  string: string;
  integer: number;
  boolean: boolean;
  user: User;
}

type Options = Readonly<Record<string, Option>>;

type Values<Declared extends Options> = {
  readonly [Name in keyof Declared]:
    | OptionTypes[Declared[Name]["type"]]
    | (Declared[Name] extends { required: true } ? never : undefined);
};

/** A slash command. It runs inside a transaction, so slow work goes in a `later` reply. */
export interface Command<Declared extends Options = Options> {
  /** With its subcommand: "mastermind start". */
  readonly name: string;
  readonly description: string;
  readonly options?: Declared;
  run(context: Context, options: Values<Declared>): Reply;
}

/** Gives `run` the types of the options that the command declares. */
export function command<const Declared extends Options>(definition: Command<Declared>): Command {
  return definition;
}

export function runCommand(found: Command, context: Context, { options }: CommandInput): Reply {
  for (const [name, { required, description }] of Object.entries(found.options ?? {})) {
    if (required && options[name] === undefined) {
      throw new UserError(`\`/${found.name}\` needs \`${name}\`. ${description}`);
    }
  }
  return found.run(context, options);
}

/** What a button or a modal does. `args` are from its id, and `text` is from the modal. */
export type Action = (context: Context, args: readonly string[], text: string) => Reply;

export type Actions = Partial<Record<ActionName, Action>>;

export function unknownButton(): never {
  throw new UserError("I do not know that button. `/mastermind help` shows what I can do.");
}

/** A number from a component id. */
export function numberArg(arg: string | undefined): number {
  return arg && /^\d{1,15}$/.test(arg) ? Number(arg) : unknownButton();
}
