import type { Server as HttpServer } from "node:http";
import { Server, type Socket } from "socket.io";
import * as v from "valibot";
import { isGamemaster, type Source } from "../common/documents.ts";
import { messageOf } from "../common/objects.ts";
import type { ClientEvents, PackageInfo, ServerEvents } from "../common/protocol.ts";
import { isLocalRequest } from "./local-only.ts";
import { writeSchema } from "./schemas.ts";
import type { World } from "./world.ts";
import { WriteLog } from "./write-log.ts";
import { approveWrite } from "./writes.ts";

interface HubOptions {
  world: World;
  packages: PackageInfo[];
  prefix: string;
  delay: number;
}

interface Tab {
  socket: Socket;
  user: Source;
}

const LARGEST_MESSAGE_BYTES = 100_000_000;

/** The socket server: one connection for each tab, and every change sent to all of them in one order. */
export class Hub {
  readonly log = new WriteLog();
  readonly #io: Server;
  readonly #options: HubOptions;
  readonly #tabs = new Set<Tab>();
  readonly #inTransit = new Set<NodeJS.Timeout>();

  constructor(http: HttpServer, options: HubOptions) {
    this.#options = options;
    this.#io = new Server(http, {
      path: `${options.prefix}/socket.io`,
      transports: ["websocket"],
      serveClient: false,
      maxHttpBufferSize: LARGEST_MESSAGE_BYTES,
      allowRequest: (request, answer) => answer(null, isLocalRequest(request)),
    });
    this.#io.use((socket, next) => next(this.#userOf(socket) ? undefined : new Error("Unknown user.")));
    this.#io.on("connection", (socket) => {
      const user = this.#userOf(socket);
      if (user) this.#admit({ socket, user });
    });
  }

  get activeUserIds(): string[] {
    return [...new Set(Array.from(this.#tabs, ({ user }) => user._id))];
  }

  dropConnections(userName: string): void {
    if (!this.#options.world.users.some(({ name }) => name === userName)) {
      throw new Error(`There is no user named "${userName}".`);
    }
    for (const { socket, user } of this.#tabs) if (user.name === userName) socket.conn.close(true);
  }

  async close(): Promise<void> {
    await this.#io.close();
    for (const timer of this.#inTransit) clearTimeout(timer);
  }

  #userOf(socket: Socket): Source | undefined {
    return this.#options.world.users.find(({ _id }) => _id === socket.handshake.auth.userId);
  }

  /** Node runs timers of equal length in the order they were set, so a delay keeps messages in order. */
  #afterDelay(deliver: () => void): void {
    if (this.#options.delay === 0) return deliver();
    const timer = setTimeout(() => {
      this.#inTransit.delete(timer);
      deliver();
    }, this.#options.delay);
    this.#inTransit.add(timer);
  }

  #send<Name extends keyof ServerEvents>(
    tab: Tab,
    name: Name,
    ...args: Parameters<ServerEvents[Name]>
  ): void {
    this.#afterDelay(() => tab.socket.emit(name as string, ...args));
  }

  #sendToOthers<Name extends keyof ServerEvents>(
    sender: Tab,
    name: Name,
    ...args: Parameters<ServerEvents[Name]>
  ): void {
    for (const tab of this.#tabs) if (tab !== sender) this.#send(tab, name, ...args);
  }

  #admit(tab: Tab): void {
    const { world, packages } = this.#options;
    const { socket, user } = tab;
    const isActive = (): boolean => this.activeUserIds.includes(user._id);
    const receive = (name: keyof ClientEvents, handle: (...args: unknown[]) => void): void => {
      socket.on(name, (...args: unknown[]) => this.#afterDelay(() => handle(...args)));
    };

    if (!isActive()) this.#sendToOthers(tab, "presence", user._id, true);
    this.#tabs.add(tab);
    socket.on("disconnect", () => {
      this.#tabs.delete(tab);
      if (!isActive()) this.#sendToOthers(tab, "presence", user._id, false);
    });

    receive("join", () => this.#send(tab, "welcome", structuredClone(world.data), this.activeUserIds));
    receive("write", (requestId, write) => {
      if (typeof requestId === "string") this.#write(tab, requestId, write);
    });
    receive("pause", (paused) => {
      if (isGamemaster(user)) this.#pause(tab, paused === true);
    });
    receive("relay", (channel, payload) => {
      const owner = packages.find(({ kind, id }) => channel === `${kind}.${id}`);
      if (owner?.socket) this.#sendToOthers(tab, "relay", String(channel), payload, user._id);
    });
  }

  #pause(tab: Tab, paused: boolean): void {
    try {
      this.#options.world.commit({ paused });
      this.#sendToOthers(tab, "pause", paused, tab.user._id);
    } catch (error) {
      console.error(`The pause could not be saved: ${messageOf(error)}`);
    }
  }

  #write(tab: Tab, requestId: string, request: unknown): void {
    const { world, packages } = this.#options;
    try {
      const write = v.parse(writeSchema, request);
      const { action, documentName, entries } = write;
      const bytes = Buffer.byteLength(JSON.stringify(entries));
      const record = { user: String(tab.user.name), action, documentName, bytes };
      const change = approveWrite(write, tab.user, world, packages);
      this.log.throwIfPlanned(record);
      world.commit(change);
      this.log.add(record);
      this.#send(tab, "change", change, requestId);
      this.#sendToOthers(tab, "change", change, null);
    } catch (error) {
      this.#send(tab, "refusal", requestId, messageOf(error));
    }
  }
}
