import helmet from "@fastify/helmet";
import serveStatic from "@fastify/static";
import type { FastifyInstance } from "fastify";

/** The page may load and call nothing but this server. */
export async function securityHeaders(http: FastifyInstance, secure: boolean): Promise<void> {
  await http.register(helmet, {
    strictTransportSecurity: secure,
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        // The PDF viewer decodes some images in WebAssembly, and Mantine sets its theme in a style element.
        scriptSrc: ["'self'", "'wasm-unsafe-eval'"],
        styleSrc: ["'self'", "'unsafe-inline'"],
        imgSrc: ["'self'", "data:", "blob:"],
        fontSrc: ["'self'", "data:"],
        objectSrc: ["'none'"],
        baseUri: ["'none'"],
        formAction: ["'self'"],
        frameAncestors: ["'none'"],
      },
    },
  });
}

/** Serves the built web app. Any other address that a browser opens is one of its screens. */
export async function pageRoutes(http: FastifyInstance, webFolder: string): Promise<void> {
  await http.register(serveStatic, { root: webFolder, preCompressed: true, cacheControl: false });

  http.addHook("onSend", async ({ url }, reply) => {
    const isFingerprinted = url.startsWith("/assets/") && reply.statusCode < 400;
    reply.header("cache-control", isFingerprinted ? "public, max-age=31536000, immutable" : "no-store");
  });

  http.setNotFoundHandler(({ method, url, headers }, reply) => {
    const isScreen = method === "GET" && headers.accept?.includes("text/html") && !url.startsWith("/api/");
    return isScreen ? reply.sendFile("index.html") : reply.code(404).send();
  });
}
