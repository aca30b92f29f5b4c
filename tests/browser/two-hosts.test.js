import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";

test("the daemon plays beside Foundry on one host, with the GM's browser on another", () => {
  const { NODE_TEST_CONTEXT, ...env } = process.env;
  const script = join(import.meta.dirname, "../support/two-hosts.js");
  const { status, stdout, stderr } = spawnSync("unshare", ["-rn", process.execPath, script], {
    env: { ...env, PATH: `${env.PATH}:/usr/sbin:/sbin` },
    encoding: "utf8",
  });
  assert.equal(status, 0, stdout + stderr);
  assert.match(stdout, /pass 1/);
});
