import { fileURLToPath } from "node:url";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";
import { api } from "./api.ts";
import { failureOf } from "./failure.ts";
import { knownHost, securityHeaders } from "./guards.ts";
import type { Env, Site } from "./site.ts";

/** This names the build whether it is read from src or dist. */
const PAGE = fileURLToPath(new URL("../../../dist/web/page", import.meta.url));

/** All that the port serves: the page's files, and its API. */
export function appFor(site: Site): Hono<Env> {
  return new Hono<Env>()
    .use(securityHeaders(site), knownHost(site), async (call, next) => {
      await next();
      // An asset's name changes with its content.
      const isLasting = call.res.ok && call.req.path.startsWith("/assets/");
      call.header("Cache-Control", isLasting ? "max-age=31536000, immutable" : "no-store");
    })
    .route("/api", api(site))
    .get("*", serveStatic({ root: PAGE, precompressed: true }))
    .notFound((call) => call.json({ problem: { code: "unknown-route" } }, 404))
    .onError((error, call) => {
      const { problem, status } = failureOf(site.play, error, call.req.path);
      return call.json({ problem }, status);
    });
}
