import { execFileSync } from "node:child_process";

export const onPath = (program) => execFileSync("which", [program], { encoding: "utf8" }).trim();

export const executablePath = onPath(process.env.CHROMIUM ?? "chromium");

export const args = [
  "--enable-unsafe-swiftshader", // WebGL on machines with no GPU
  "--disable-quic",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  // club.test is this machine under a name that is not a secure context; nothing else resolves.
  "--host-resolver-rules=MAP club.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
];
