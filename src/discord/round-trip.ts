import type { Dispatcher } from "undici";

/** As it came. Most answers are never read, so nothing is decoded yet. */
export interface RawResponse {
  readonly status: number;
  readonly headers: Buffer[];
  readonly chunks: Buffer[];
}

export function isSuccess(status: number): boolean {
  return status >= 200 && status < 300;
}

/**
 * One request, given up after `ms`. A success stands even if its body is cut short. undici's own
 * `request` makes a stream of every answer, which would add a twentieth to a move's cost.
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
    const fail = (error: Error) => (isSuccess(response.status) ? resolve(response) : reject(error));
    const timer = setTimeout(() => {
      lateness = new Error(`No answer came within ${Math.round(ms)} ms`);
      abort?.(lateness);
      fail(lateness);
    }, ms);
    dispatcher.dispatch(request, {
      onConnect(stop) {
        // `stop` would close the socket too, and the next attempt may need one that is ready.
        if (lateness) throw lateness;
        abort = stop;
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
        fail(error);
      },
    });
  });
}
