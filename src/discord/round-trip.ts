import type { Dispatcher } from "undici";

/** As it came. Most answers are never read, so nothing is decoded yet. */
export interface RawResponse {
  readonly status: number;
  readonly headers: Buffer[];
  readonly chunks: Buffer[];
}

/**
 * One request, given up after `ms`. undici's own `request` makes a stream of every answer, which
 * would be a tenth of a move's cost.
 */
export function roundTrip(
  dispatcher: Dispatcher,
  request: Dispatcher.DispatchOptions,
  ms: number,
): Promise<RawResponse> {
  return new Promise((resolve, reject) => {
    const response = { status: 0, headers: [] as Buffer[], chunks: [] as Buffer[] };
    let abort: ((error: Error) => void) | undefined;
    let lateness: Error | undefined;
    const timer = setTimeout(() => {
      lateness = new Error(`No answer came within ${Math.round(ms)} ms`);
      abort?.(lateness);
      reject(lateness);
    }, ms);
    dispatcher.dispatch(request, {
      onConnect(stop) {
        abort = stop;
        if (lateness) stop(lateness);
      },
      onHeaders(status, headers) {
        response.status = status;
        response.headers = headers;
        return true;
      },
      onData(chunk) {
        response.chunks.push(chunk);
        return true;
      },
      onComplete() {
        clearTimeout(timer);
        resolve(response);
      },
      onError(error) {
        clearTimeout(timer);
        reject(error);
      },
    });
  });
}
