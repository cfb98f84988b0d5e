// The api-token file, with which scripts call /gw/api without the host's login cookie.
import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** @param {string} dataDir */
const tokenFile = (dataDir) => join(dataDir, 'api-token');

/**
 * Read on every use, so that replacing or deleting the file revokes the old token at once.
 * @param {string} dataDir
 */
function readToken(dataDir) {
  try {
    return readFileSync(tokenFile(dataDir), 'utf8').trim();
  } catch {
    return ''; // With no readable token, no bearer is let in.
  }
}

/** @param {string} dataDir */
export function ensureToken(dataDir) {
  if (readToken(dataDir)) return;
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  rmSync(tokenFile(dataDir), { force: true }); // An empty file would keep its own, perhaps wider, mode.
  writeFileSync(tokenFile(dataDir), randomBytes(32).toString('base64url'), { mode: 0o600, flush: true });
}

/**
 * @param {string | undefined} authorization
 * @param {string} dataDir
 */
export function bearsToken(authorization, dataDir) {
  const offered = /^Bearer +(\S+)$/i.exec(authorization ?? '')?.[1];
  return offered !== undefined && timingSafeEqual(digest(offered), digest(readToken(dataDir)));
}

/** Equal lengths, as a constant-time comparison needs. @param {string} text */
const digest = (text) => createHash('sha256').update(text).digest();
