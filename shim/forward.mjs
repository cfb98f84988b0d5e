// Relays one HTTP request to the sidecar, streaming both ways: a backup can be larger than memory.
/** @import { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from 'node:http' */
/** @import { Sidecar } from './sidecar.mjs' */

// Not the cookie, the token or any x-gw-* header, which only the shim may set. Transfer-Encoding is passed
// on because Node would otherwise send the body of a GET or DELETE unframed.
const REQUEST_HEADERS = ['content-type', 'content-length', 'transfer-encoding', 'if-none-match'];
const CONNECTION_HEADERS = new Set(['connection', 'keep-alive', 'transfer-encoding', 'date', 'server']);

/**
 * @param {Sidecar} sidecar
 * @param {IncomingMessage} request
 * @param {ServerResponse} response
 * @param {() => void} onInterrupted Answers the client when the sidecar went away without a reply.
 */
export function forward(sidecar, request, response, onInterrupted) {
  /** @type {OutgoingHttpHeaders} */
  const headers = {};
  for (const name of REQUEST_HEADERS) if (name in request.headers) headers[name] = request.headers[name];

  const upstream = sidecar.request(request.method, request.url ?? '', headers);
  /** @type {IncomingMessage | undefined} */
  let reply;
  upstream.on('response', (incoming) => {
    reply = incoming;
    for (const [name, value] of Object.entries(reply.headers)) {
      if (value !== undefined && !CONNECTION_HEADERS.has(name)) response.setHeader(name, value);
    }
    response.writeHead(reply.statusCode ?? 502);
    // Cut the connection, so that half a download is not taken for a whole one.
    reply.on('error', () => response.destroy()).pipe(response);
  });
  upstream.on('error', () => {
    if (!reply && !response.destroyed) onInterrupted();
  });
  response.on('close', () => {
    if (reply?.complete && upstream.writableEnded) return;
    // The client left, or was refused while still sending. Browsers read the refusal only once their upload
    // has been taken, so the rest of it is discarded rather than left waiting.
    request.unpipe(upstream).resume();
    upstream.destroy();
  });

  if ('content-length' in headers || 'transfer-encoding' in headers) request.pipe(upstream);
  else upstream.end();
}
