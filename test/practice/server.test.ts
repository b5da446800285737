import { appendFileSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { io } from "socket.io-client";
import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { startFixture, temporaryFolder } from "./fixture.ts";

let folder, running, sockets;
beforeEach(() => {
  [folder, running, sockets] = [temporaryFolder(), [], []];
});
afterEach(async () => {
  await stopAll();
  rmSync(folder, { recursive: true });
});

const worldFile = () => join(folder, "system-world.jsonl");

async function start(options) {
  const practice = await startFixture(folder, options);
  running.push(practice);
  return practice;
}

async function stopAll() {
  for (const socket of sockets.splice(0)) socket.close();
  for (const practice of running.splice(0)) await practice.close();
}

/** Sends the path as written, which `fetch` would tidy first. */
function statusOf({ url }, path, headers = {}) {
  const { hostname, port } = new URL(url);
  return new Promise((resolve, reject) => {
    get({ hostname, port, path, headers }, (response) => resolve(response.resume().statusCode)).on(
      "error",
      reject,
    );
  });
}

async function connect({ url }, { extraHeaders, userId } = {}) {
  const page = await (await fetch(`${url}/game?user=Gamemaster`)).text();
  const auth = { userId: userId ?? /"userId":"(\w+)"/.exec(page)[1] };
  const socket = io(url, {
    transports: ["websocket"],
    reconnection: false,
    forceNew: true,
    auth,
    extraHeaders,
  });
  sockets.push(socket);
  const world = await new Promise((resolve, reject) =>
    socket.emit("join").on("welcome", resolve).on("connect_error", reject),
  );
  const send = (write) =>
    new Promise((resolve) => {
      socket.once("change", () => resolve("accepted")).once("refusal", (_, reason) => resolve(reason));
      socket.emit("write", "request", write);
    }).finally(() => socket.off("change").off("refusal"));
  const write = (action, ...entries) =>
    send({ action, documentName: "JournalEntry", parent: null, entries, options: {} });
  return { socket, send, write, names: world.documents.JournalEntry.map(({ name }) => name) };
}

const entry = (name) => ({ _id: name.padEnd(16, "0"), name });

describe("access", () => {
  test("serves the package under its prefix and nothing else", async () => {
    const practice = await start({ prefix: "/vtt/" });
    expect(practice.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/vtt$/);
    const expected = {
      "/": 302,
      "/vtt/systems/fixture/art.svg": 200,
      "/vtt/icons/svg/mystery-man.svg": 200,
      "/systems/fixture/art.svg": 404,
      "/vtt/modules/fixture/art.svg": 404,
      "/vtt/practice/../cli/index.js": 404,
      "/vtt/practice/..%2Fcli%2Findex.js": 404,
      "/vtt/practice/%2e%2e/%2e%2e/package.json": 404,
      "/vtt/practice/..%5C..%5Cpackage.json": 404,
      "/vtt/systems/fixture/..%2F..%2Ffixture.zip": 404,
      "/vtt/practice/table.js%00.png": 404,
      "/vtt/__proto__": 404,
      [`/vtt/practice/${encodeURI(import.meta.filename)}`]: 404,
      "/vtt/system-world.jsonl": 404,
      "/vtt/%zz": 400,
    };
    for (const [path, status] of Object.entries(expected))
      expect(await statusOf(practice, path), path).toBe(status);
  });

  test("names an unknown user, as text", async () => {
    const response = await fetch(`${(await start()).url}/game?user=<b>Fredo`);
    expect([response.status, await response.text()]).toEqual([
      404,
      expect.stringContaining("no user named “&lt;b&gt;Fredo”"),
    ]);
  });

  test.each([
    { Origin: "http://elsewhere.test" },
    { Origin: "http://127.0.0.1:1" },
    { Origin: "null" },
    { Host: "elsewhere.test" },
  ])("refuses the header %o", async (headers) => {
    const practice = await start();
    expect(await statusOf(practice, "/", headers)).toBe(403);
    await expect(connect(practice, { extraHeaders: headers })).rejects.toThrow("websocket error");
  });

  test("refuses an unknown user's socket", async () => {
    await expect(connect(await start(), { userId: "nobody" })).rejects.toThrow("Unknown user");
  });

  test("refuses a bad write whole, and carries on", async () => {
    const practice = await start();
    const { send, write } = await connect(practice);
    expect(await send(null)).toMatch("Invalid type");
    expect(await write("create", { _id: "short" })).toMatch("16 letters or digits");
    expect(await write("create", entry("a"), entry("a"))).toMatch("twice");
    expect(await write("update", entry("a"))).toMatch("does not exist");
    const villain = {
      action: "create",
      documentName: "Actor",
      parent: null,
      entries: [{ ...entry("a"), type: "villain" }],
      options: {},
    };
    expect(await send(villain)).toMatch("not a declared Actor type");
    expect(await write("create", entry("a"))).toBe("accepted");
    expect(await write("create", entry("b"), entry("a"))).toMatch("already exists");
    expect((await connect(practice)).names).toEqual(["a"]);
  });

  test("delays each way and keeps the order", async () => {
    const practice = await start({ delay: 60 });
    const { socket } = await connect(practice);
    const heard = [];
    (await connect(practice)).socket.on("relay", (_, number) => heard.push([number, performance.now()]));
    const sent = performance.now();
    const numbers = Array.from({ length: 50 }, (_, number) => number);
    for (const number of numbers) socket.emit("relay", "system.fixture", number);
    await expect.poll(() => heard.map(([number]) => number)).toEqual(numbers);
    expect(heard[0][1] - sent).toBeGreaterThan(115);
  });
});

describe("saving", () => {
  test("confirmed writes survive a restart, a half-written one is dropped, and each kind has its world", async () => {
    const { write } = await connect(await start());
    await write("create", entry("a"), entry("b"));
    await write("update", { ...entry("a"), name: "renamed" });
    await write("delete", entry("b"));
    await stopAll();
    appendFileSync(worldFile(), '{"action":"crea');
    expect((await connect(await start())).names).toEqual(["renamed"]);
    expect((await connect(await start({ kind: "module" }))).names).toEqual([]);
  });

  test("the file is folded up as changes pile on", async () => {
    const { write } = await connect(await start());
    await write("create", entry("a"));
    for (const letter of "bcdefghijk")
      await write("update", { ...entry("a"), name: letter.repeat(1_000_000) });
    expect(statSync(worldFile()).size).toBeLessThan(6_000_000);
    await stopAll();
    expect((await connect(await start())).names[0].at(-1)).toBe("k");
  });

  test.each(["", "not a world", "{]\n", '{"paused":true}\n'])(
    "the damaged file %j is reported and left alone",
    async (text) => {
      writeFileSync(worldFile(), text);
      await expect(start()).rejects.toThrow(`${worldFile()} is damaged`);
      expect(readFileSync(worldFile(), "utf8")).toBe(text);
    },
  );

  test("a table stops writing once another has written to its world", async () => {
    const first = await connect(await start());
    await (await connect(await start())).write("create", entry("a"));
    expect(await first.write("create", entry("b"))).toMatch("second practice table");
  });
});

test.each([
  [{ files: { "system.json": null } }, "exactly one of module.json and system.json"],
  [{ files: { "module.json": "{}" } }, "exactly one of module.json and system.json"],
  [{ files: { "system.json": "{" } }, "system.json is not valid JSON"],
  [{ files: { "styles.css": null } }, "names styles.css, which is not in the zip"],
  [{ manifest: { id: "two words" } }, "id: use only letters"],
  [{ manifest: { title: undefined } }, "title:"],
  [{ manifest: { documentTypes: { Actor: { "fixture.hero": {} } } } }, "documentTypes.Actor.fixture.hero"],
  [{ manifest: { compatibility: { minimum: "14" } }, generation: 13 }, "minimum version is 14"],
  [{ manifest: { compatibility: { maximum: 13 } } }, "maximum version is 13"],
  [
    { manifest: { packs: [{ name: "foes", label: "Foes", path: "packs/foes", type: "Actor" }] } },
    "must name a system",
  ],
  [{ prefix: "a/../b" }, 'The prefix "a/../b"'],
])("%j is refused", async (options, message) => {
  await expect(start(options)).rejects.toThrow(message);
});
