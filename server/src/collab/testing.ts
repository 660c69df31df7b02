import { HocuspocusProvider, HocuspocusProviderWebsocket } from "@hocuspocus/provider";
import { schemaVersion } from "@tieout/editor";
import { WebSocket } from "ws";
import * as Y from "yjs";
import { type Client, until } from "../testing.ts";

export interface ClientOptions {
  url: string;
  documentId: string;
  headers?: Record<string, string>;
  token?: string;
  doc?: Y.Doc;
}

/** A stock Hocuspocus provider on a socket of its own, which keeps count of what the server told it. */
export class TestClient {
  readonly doc: Y.Doc;
  readonly socket: HocuspocusProviderWebsocket;
  readonly provider: HocuspocusProvider;
  readonly refusals: string[] = [];
  disconnections = 0;

  constructor({
    url,
    documentId,
    headers = {},
    token = String(schemaVersion),
    doc = new Y.Doc(),
  }: ClientOptions) {
    class Socket extends WebSocket {
      constructor(address: string) {
        super(address, { headers });
        // The provider drops its listeners before it closes a socket that is still connecting.
        this.on("error", () => {});
      }
    }

    this.doc = doc;
    this.socket = new HocuspocusProviderWebsocket({
      url,
      WebSocketPolyfill: Socket,
      delay: 20,
      minDelay: 20,
    });
    this.provider = new HocuspocusProvider({
      name: documentId,
      websocketProvider: this.socket,
      document: doc,
      token,
      onAuthenticationFailed: ({ reason }) => this.refusals.push(reason),
      onClose: ({ event }) => event.reason && this.refusals.push(event.reason),
      onDisconnect: () => this.disconnections++,
    });
    this.provider.attach();
  }

  get saved(): boolean {
    return this.provider.synced && !this.provider.hasUnsyncedChanges;
  }

  async whenSaved(): Promise<this> {
    await until(() => this.saved);
    return this;
  }

  async refusal(): Promise<string | undefined> {
    await until(() => this.refusals.length > 0);
    return this.refusals[0];
  }

  /** Adds to the end of a top-level paragraph. */
  type(text: string, block = 0): void {
    typeInto(this.doc, text, block);
  }

  /** Sends bytes as they are, past the provider's own document. */
  sendRaw(kind: "SyncStep2" | "Update", update: Uint8Array): void {
    const name = Buffer.from(this.provider.configuration.name);
    const header = [
      ...varUint(name.length),
      ...name,
      0,
      kind === "Update" ? 2 : 1,
      ...varUint(update.length),
    ];

    this.socket.send(Buffer.concat([Buffer.from(header), update]));
  }

  close(): void {
    this.provider.destroy();
    this.socket.destroy();
  }
}

/** Joins a document of the whole product, as a signed-in person. */
export function joinAs({ url, cookie }: Client, documentId: string, doc?: Y.Doc): TestClient {
  const headers = { cookie, origin: url };

  return new TestClient({ url: `${url.replace("http", "ws")}/collab`, documentId, headers, doc });
}

function varUint(value: number): number[] {
  return value < 128 ? [value] : [128 + (value % 128), ...varUint(Math.floor(value / 128))];
}

export function typeInto(doc: Y.Doc, text: string, block = 0): void {
  const paragraph = doc.getXmlFragment("default").get(block) as Y.XmlElement;
  const last = paragraph.toArray().at(-1);

  if (last instanceof Y.XmlText) last.insert(last.length, text);
  else paragraph.push([new Y.XmlText(text)]);
}

/** The update that typing this would make, with the document itself left as it is. */
export function updateTyping(doc: Y.Doc, text: string): Uint8Array {
  const copy = new Y.Doc();
  Y.applyUpdate(copy, Y.encodeStateAsUpdate(doc));
  typeInto(copy, text);

  return Y.encodeStateAsUpdate(copy, Y.encodeStateVector(doc));
}
