/** One page's socket, with the part of socket.io that the practice table uses, and a network that keeps order. */
export class Link {
  connected = false;
  #tab;
  #night;
  #listeners = [];
  /** The server's end. Whatever is on its way is lost when this changes. */
  #end = null;
  /** As socket.io does, it keeps what is sent while disconnected, and sends it on connecting. */
  #buffered = [];
  #arrivals = { up: 0, down: 0 };
  #isClosed = false;

  constructor(tab, night) {
    this.#tab = tab;
    this.#night = night;
  }

  on(name, listener) {
    this.#listeners.push({ name, listener });
    return this;
  }

  off(name, listener) {
    this.#listeners = this.#listeners.filter((each) => each.name !== name || each.listener !== listener);
  }

  once(name, listener) {
    const wrapped = (...args) => [this.off(name, wrapped), listener(...args)];
    return this.on(name, wrapped);
  }

  emit(name, ...args) {
    const text = JSON.stringify(args);
    if (this.connected) this.#tab.sending(name, args, () => this.#send(name, text));
    else this.#buffered.push([name, text]);
  }

  connect() {
    this.#travel("up", () => {
      if (this.#isClosed) return;
      if (this.#tab.isCutOff) return this.#deliver(() => this.#tell("connect_error"));
      const end = {
        user: this.#tab.userSource,
        send: (name, ...args) => {
          const text = JSON.stringify(args);
          this.#deliver(() => this.#tell(name, ...JSON.parse(text)), end);
        },
      };
      this.#end = end;
      this.#deliver(() => {
        this.connected = true;
        for (const [name, text] of this.#buffered.splice(0)) this.#send(name, text);
        this.#tell("connect");
      });
      this.#night.hub.admit(end);
    });
  }

  /** The page notices only after `unnoticedMs`, and until then sends into nothing. */
  cut(unnoticedMs = 0) {
    if (!this.#end) return;
    this.#night.hub.dismiss(this.#end);
    this.#end = null;
    this.#tab.later(Math.max(unnoticedMs, this.#arrivals.down - this.#night.time.now), () => {
      this.connected = false;
      this.#tell("disconnect");
    });
  }

  /** What has left the page still arrives. */
  close() {
    this.#isClosed = true;
    this.#travel("up", () => this.#end && this.#night.hub.dismiss(this.#end));
  }

  #tell(event, ...args) {
    for (const { name, listener } of [...this.#listeners]) if (name === event) listener(...args);
  }

  #send(name, text) {
    const end = this.#end;
    this.#tab.bytesSent += Buffer.byteLength(text);
    this.#travel(
      "up",
      () => end && end === this.#end && this.#night.hub.receive(end, name, JSON.parse(text)),
    );
  }

  #deliver(run, end) {
    this.#travel("down", () => !this.#isClosed && (!end || end === this.#end) && this.#tab.run(run));
  }

  #travel(way, arrive) {
    const night = this.#night;
    this.#arrivals[way] = Math.max(this.#arrivals[way], night.time.now + this.#tab.latency());
    night.inTransit += 1;
    night.time.after(this.#arrivals[way] - night.time.now, () => {
      night.inTransit -= 1;
      arrive();
    });
  }
}
