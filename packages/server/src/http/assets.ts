import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { Router } from "express";
import sirv from "sirv";

/** Chat apps fetch a preview's picture from their own servers, and understand only absolute addresses. */
function withAbsolutePreviews(html: string, publicUrl: string): string {
  return html.replace(/<meta\s[^>]*"(?:og:image|og:url|twitter:image)"[^>]*>/g, (tag) =>
    tag.replace(/content="([^"]*)"/, (_, path: string) => `content="${new URL(path, publicUrl)}"`),
  );
}

/** The built client. Files under `assets/` have their hash in their name; all else is checked on every load. */
export function assets(folder: string, publicUrl: string | undefined): Router {
  const router = Router();
  const indexFile = join(folder, "index.html");
  if (!existsSync(indexFile)) {
    return router.get("/", (_, response) => {
      response.status(503).type("text").send("The page has not been built. Run: npm run build\n");
    });
  }

  const html = readFileSync(indexFile, "utf8");
  const page = Buffer.from(publicUrl ? withAbsolutePreviews(html, publicUrl) : html);
  const zipped = gzipSync(page);
  router.get(["/", "/index.html"], (request, response) => {
    response.type("html").set("Cache-Control", "no-cache").vary("Accept-Encoding");
    if (request.acceptsEncodings("gzip")) response.set("Content-Encoding", "gzip").send(zipped);
    else response.send(page);
  });

  const files = sirv(folder, {
    brotli: true,
    gzip: true,
    etag: true,
    extensions: [],
    setHeaders(response, path) {
      const hashed = path.startsWith("/assets/");
      response.setHeader("Cache-Control", hashed ? "public, max-age=31536000, immutable" : "no-cache");
    },
  });
  return router.get("/*file", (request, response, next) => {
    // Nothing here is worth resuming, and sirv throws on a range that runs backwards.
    delete request.headers.range;
    files(request, response, next);
  });
}
