import { figure } from "../measure.ts";

const FAILURES_SHOWN = 5;

type Check = "moves" | "beginnings" | "secrets" | "memory" | "database" | "process" | "play";

/** What happened, counted by topic, and what went wrong. */
export class Report {
  readonly #counts = new Map<string, Map<string, number>>();
  readonly #failures = new Map<Check, number>();

  count(topic: string, name: string): void {
    const counts = this.#counts.get(topic) ?? new Map<string, number>();
    this.#counts.set(topic, counts.set(name, this.countOf(topic, name) + 1));
  }

  countOf(topic: string, name: string): number {
    return this.#counts.get(topic)?.get(name) ?? 0;
  }

  /** The run goes on, since one failure should not hide the next. */
  fail(check: Check, what: string): void {
    const failures = (this.#failures.get(check) ?? 0) + 1;
    this.#failures.set(check, failures);
    if (failures <= FAILURES_SHOWN) console.log(`Failed (${check}): ${what}`);
  }

  /** Prints the counts, and throws if any check has failed. */
  conclude(): void {
    console.log();
    for (const [topic, counts] of [...this.#counts].sort()) {
      const parts = [...counts].sort().map(([name, count]) => `${name} ${figure(count)}`);
      console.log(`- ${topic}: ${parts.join(", ")}`);
    }
    const failed = [...this.#failures].map(([check, count]) => `${check} ${figure(count)}`);
    if (failed.length > 0) throw new Error(`The soak had failures: ${failed.join(", ")}`);
    console.log("\nEvery check passed.");
  }
}
