// A real nginx with TLS on loopback, in front of the stand-in and the daemon.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { freePort, ROOT, scratch, until } from "./daemon.js";

/** Uses the very `location` block that the manual gives. Returns the proxy's port. */
export async function startProxy(t, { foundry, daemon }) {
  const [folder, port] = [scratch(), await freePort()];
  const [, location] = /```nginx\n([^`]+)```/.exec(readFileSync(join(ROOT, "docs/hosting.md"), "utf8"));
  const certificate = "req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=game.example -keyout key.pem -out cert.pem";
  execFileSync("openssl", certificate.split(" "), { cwd: folder, stdio: "pipe" });
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${kind};`);
  writeFileSync(
    join(folder, "nginx.conf"),
    `daemon off; master_process off; pid nginx.pid; events {}
    http {
      access_log off; ${temporary.join(" ")}
      server {
        listen 127.0.0.1:${port} ssl; ssl_certificate cert.pem; ssl_certificate_key key.pem;
        ${location.replace("30475", daemon.port)}
        ${location.replace("/heatsink", "/").replace("30475", foundry.port)}
      }
    }`,
  );
  const env = { PATH: `${process.env.PATH}:/usr/sbin` };
  const nginx = spawn("nginx", ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], { env, stdio: "inherit" });
  t.after(() => nginx.kill("SIGKILL"));
  await once(nginx, "spawn");
  await until(async () => {
    const socket = connect(port, "127.0.0.1");
    await once(socket, "connect");
    socket.destroy();
  });
  assert.equal(nginx.exitCode, null);
  return port;
}
