import { Refusal } from "../refusal.ts";
import { JOBS, type Task, type TaskOutcome } from "./jobs.ts";

export default async function perform({ name, args }: Task): Promise<TaskOutcome> {
  try {
    return { result: await Reflect.apply(JOBS[name], undefined, args) };
  } catch (error) {
    if (error instanceof Refusal) return { problem: error.problem };
    throw error;
  }
}
