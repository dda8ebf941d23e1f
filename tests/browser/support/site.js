import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { brotliCompressSync } from "node:zlib";
import sirv from "sirv";

export const ROOT = path.join(import.meta.dirname, "../../..");
export const DIST = path.join(ROOT, "dist");

/** Brotli bytes of what a first visit fetches: everything but the icons that only installing needs. */
export function downloadSize() {
  const fetched = fs.readdirSync(DIST).filter((name) => !name.endsWith(".png") || name === "icon-192.png");
  return fetched.reduce((sum, name) => sum + brotliCompressSync(fs.readFileSync(path.join(DIST, name))).length, 0);
}

/** A static host on loopback, under a sub-path. Its folder can be changed, as by a deploy. */
export async function serve(folder = DIST, base = "/club/night/") {
  const site = { folder, cacheForever: false };
  const server = http.createServer((request, response) => {
    if (!request.url.startsWith(base)) return response.writeHead(404).end();
    request.url = request.url.slice(base.length - 1);
    if (site.cacheForever) response.setHeader("Cache-Control", "max-age=31536000");
    sirv(site.folder, { dev: true })(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  site.url = `http://127.0.0.1:${server.address().port}${base}`;
  site.link = (control) => (control ? `${site.url}#tc=${encodeURIComponent(control)}` : site.url);
  site.stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return site;
}
