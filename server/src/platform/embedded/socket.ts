import { Duplex } from "node:stream";
import type { MessagePort } from "node:worker_threads";

/** What `pg` needs of a TCP socket, over a message port. */
export class PortSocket extends Duplex {
  readonly #port: MessagePort;

  constructor(port: MessagePort) {
    super();
    this.#port = port;
    port.on("message", (bytes: Uint8Array) => this.push(bytes));
    port.once("close", () => this.destroy());
  }

  connect(): void {
    process.nextTick(() => this.emit("connect"));
  }

  setNoDelay(): void {}

  ref(): void {}

  override _read(): void {}

  /** `pg` corks the messages of one query, so they cross to the worker together. */
  override _writev(writes: { chunk: Buffer }[], done: () => void): void {
    this.#port.postMessage(Buffer.concat(writes.map((write) => write.chunk)));
    done();
  }

  override _destroy(error: Error | null, done: (error: Error | null) => void): void {
    this.#port.close();
    done(error);
  }
}
