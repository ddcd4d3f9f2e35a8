/** The host keeps the budget, and ends a search by throwing from here. */
declare function charge(steps: i32): void;

/** A call to the host is slow, so steps are charged in batches. */
const BATCH = 1 << 18;

let owed = 0;

/** A step is about two nanoseconds. */
export function spend(steps: i32): void {
  owed += steps;
  if (owed >= BATCH) settle();
}

export function settle(): void {
  const steps = owed;
  owed = 0;
  charge(steps);
}
