import type { Pool } from "pg";

export interface Listener {
  onNotice: (payload: string) => void;
  /** Called once listening has resumed after a lost connection. What was sent meanwhile is gone. */
  onGap: () => void;
}

/** A way to reach a database, embedded or on a server. */
export interface Connection {
  pool: Pool;
  /** Gives the name under which a statement is to be kept prepared. */
  statementName?: (query: { sql: string; args: unknown[] }) => string;
  /** Resolves once notices are being received, with the function that stops them. */
  listen(channel: string, listener: Listener): Promise<() => void>;
  close(): Promise<void>;
}

/** Who listens to which channel. A channel stays subscribed when its last listener leaves. */
export class Listeners {
  readonly #byChannel = new Map<string, Set<Listener>>();

  get channels(): string[] {
    return [...this.#byChannel.keys()];
  }

  async add(channel: string, listener: Listener, subscribe: () => Promise<unknown>): Promise<() => void> {
    const listeners = this.#byChannel.get(channel) ?? new Set();
    this.#byChannel.set(channel, listeners.add(listener));

    try {
      await subscribe();
    } catch (error) {
      listeners.delete(listener);
      throw error;
    }

    return () => void listeners.delete(listener);
  }

  deliver({ channel, payload = "" }: { channel: string; payload?: string }): void {
    for (const listener of this.#byChannel.get(channel) ?? []) {
      // Outside the driver's parser, which a listener that throws would leave in mid-message.
      queueMicrotask(() => listener.onNotice(payload));
    }
  }

  reportGap(): void {
    for (const listeners of this.#byChannel.values()) {
      for (const listener of listeners) {
        queueMicrotask(listener.onGap);
      }
    }
  }
}
