// /gw/api: checks who is asking, answers /health and /retry itself, and forwards the rest.
import { forward } from './forward.mjs';
import { languageOf, message, reason } from './messages.mjs';
import { bearsToken } from './token.mjs';
/** @import { IncomingMessage, ServerResponse } from 'node:http' */
/** @import { Connection, Route } from './host.js' */
/** @import { Supervisor } from './supervisor.mjs' */

const PREFIX = '/gw/api';
/** A `..` segment in any spelling. The sidecar also serves /tools, which must not be reachable from here. */
const CLIMBS = /(\/|\\|%2f|%5c)(\.|%2e){2}($|\/|\\|%2f|%5c|#)/i;

/**
 * @param {Supervisor} supervisor
 * @param {Connection} connection
 * @param {string} dataDir
 * @returns {Route}
 */
export function apiRoute(supervisor, connection, dataDir) {
  /**
   * @param {IncomingMessage} request
   * @param {ServerResponse} response
   */
  function handler(request, response) {
    const language = languageOf(request);
    /** @type {(status: number, error: string) => void} */
    const refuse = (status, error) => send(response, status, { ok: false, error });

    const rejection = connection.requestRejection(request);
    if (rejection === 403) return refuse(403, message('forbidden', language));
    if (rejection && !bearsToken(request.headers.authorization, dataDir)) {
      response.setHeader('www-authenticate', 'Bearer');
      return refuse(401, message('unauthorized', language));
    }

    const [path = ''] = (request.url ?? '').split('?', 1);
    if (!path.startsWith(`${PREFIX}/`) || CLIMBS.test(path))
      return refuse(404, message('not-found', language));

    const retrying = request.method === 'POST' && path === `${PREFIX}/retry`;
    if (retrying) supervisor.retry();
    const { status, sidecar } = supervisor;
    if (retrying || (request.method === 'GET' && path === `${PREFIX}/health`)) {
      return send(response, 200, { ok: true, ...status, reason: reason(status, language) });
    }

    if (!sidecar) return refuse(503, reason(status, language));
    forward(sidecar, request, response, () => refuse(503, message('interrupted', language)));
  }
  return { kind: 'prefix', path: PREFIX, handler };
}

/**
 * @param {ServerResponse} response
 * @param {number} status
 * @param {object} body
 */
function send(response, status, body) {
  const text = JSON.stringify(body);
  response.writeHead(status, {
    'content-type': 'application/json; charset=utf-8',
    'content-length': Buffer.byteLength(text),
    'cache-control': 'no-store',
    'x-content-type-options': 'nosniff',
  });
  response.end(text);
}
