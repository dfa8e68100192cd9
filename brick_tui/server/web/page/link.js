// A socket to the server that comes back by itself, after a sleep or a restart.

const PING_MS = 20000;
const ANSWER_MS = 10000;
const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 4000;

export class Link {
  constructor(address, listener) {
    this.address = address;
    this.listener = listener;
    this.socket = null;
    this.retryMs = FIRST_RETRY_MS;
    // A socket can die without a word while a tablet sleeps.
    setInterval(() => this.ping(), PING_MS);
    document.addEventListener("visibilitychange", () => this.ping());
    window.addEventListener("online", () => this.ping());
  }

  open() {
    this.close();
    const socket = (this.socket = new WebSocket(this.address()));
    socket.binaryType = "arraybuffer";
    socket.onopen = () => this.listener.opened();
    socket.onmessage = ({ data }) => this.hear(data);
    socket.onclose = () => this.retry();
    this.expectAnswer();
  }

  close() {
    clearTimeout(this.timer);
    if (this.socket) {
      this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
      this.socket.close();
    }
    this.socket = this.timer = null;
  }

  send(message) {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  type(keys) {
    // In pieces, since the server bounds each message.
    for (const piece of keys.match(/.{1,2000}/gsu) ?? []) this.send(["stdin", piece]);
  }

  hear(data) {
    clearTimeout(this.timer);
    this.timer = null;
    if (typeof data === "string") {
      const [kind, what] = JSON.parse(data);
      this.listener[kind]?.(what);
    } else {
      this.retryMs = FIRST_RETRY_MS;
      this.listener.screen(new Uint8Array(data));
    }
  }

  ping() {
    if (this.socket) {
      this.send(["ping", ""]);
      this.expectAnswer();
    }
  }

  expectAnswer() {
    this.timer ??= setTimeout(() => this.retry(), ANSWER_MS);
  }

  retry() {
    this.close();
    this.listener.lost();
    this.timer = setTimeout(() => this.open(), this.retryMs);
    this.retryMs = Math.min(2 * this.retryMs, LONGEST_RETRY_MS);
  }
}
