import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { gzipSync } from "node:zlib";
import { Router } from "express";
import { lookup } from "mrmime";

/** Best first, each with the ending that the build gives its files. */
const ENCODINGS = Object.entries({ br: ".br", gzip: ".gz" });

const asset = (bytes: Buffer) => ({
  bytes,
  etag: `"${createHash("sha1").update(bytes).digest("base64url")}"`,
});

/** Chat apps fetch a preview's picture from their own servers, and understand only absolute addresses. */
function withAbsolutePreviews(html: string, publicUrl: string): string {
  return html.replace(/<meta\s[^>]*"(?:og:image|og:url|twitter:image)"[^>]*>/g, (tag) =>
    tag.replace(/content="([^"]*)"/, (_, path: string) => `content="${new URL(path, publicUrl)}"`),
  );
}

function readAssets(folder: string, publicUrl: string | undefined) {
  const files = new Map<string, ReturnType<typeof asset>>();
  for (const entry of readdirSync(folder, { recursive: true, withFileTypes: true })) {
    if (entry.isDirectory() || entry.name.startsWith(".")) continue;
    const file = join(entry.parentPath, entry.name);
    files.set(relative(folder, file).replaceAll(sep, "/"), asset(readFileSync(file)));
  }
  const html = String(files.get("index.html")?.bytes);
  const page = Buffer.from(publicUrl ? withAbsolutePreviews(html, publicUrl) : html);
  files.delete("index.html.br");
  return files.set("index.html", asset(page)).set("index.html.gz", asset(gzipSync(page)));
}

/**
 * The built client, read whole at the start: a download holds no file open, and a rebuild does not change what this
 * process serves. Files under `assets/` have their hash in their name; all else is checked on every load.
 */
export function assets(folder: string, publicUrl: string | undefined): Router {
  if (!existsSync(join(folder, "index.html"))) {
    return Router().get("/", (_, response) => {
      response.status(503).type("text").send("The page has not been built. Run: npm run build\n");
    });
  }

  const files = readAssets(folder, publicUrl);
  return Router().get("/{*path}", (request, response, next) => {
    const path = request.params.path?.join("/") || "index.html";
    const [encoding, ending = ""] =
      ENCODINGS.find(([name, end]) => files.has(path + end) && request.acceptsEncodings(name)) ?? [];
    const file = files.get(path + ending);
    if (!file) return next();

    const type = lookup(path) ?? "application/octet-stream";
    response.setHeader("Content-Type", type === "text/html" ? "text/html; charset=utf-8" : type);
    if (encoding) response.set("Content-Encoding", encoding);
    response.set(
      "Cache-Control",
      path.startsWith("assets/") ? "public, max-age=31536000, immutable" : "no-cache",
    );
    response.vary("Accept-Encoding").set("ETag", file.etag).send(file.bytes);
  });
}
