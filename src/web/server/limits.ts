import { SECOND } from "../../game/time.ts";

/** Room for the longest text that the clue reader takes, in any script. */
export const MAX_BODY_BYTES = 64 * 1024;
export const MAX_SOCKETS_EACH = 8;
export const MAX_SOCKETS = 5000;
/** Sockets and all else. */
export const MAX_CONNECTIONS = 4 * MAX_SOCKETS;
/** For a request to arrive in full. */
export const REQUEST_TIMEOUT = 15 * SECOND;
/** How often a socket must show that it is alive, and still signed in. */
export const HEARTBEAT = 20 * SECOND;
