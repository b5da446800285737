import type { IncomingMessage } from "node:http";

export const LOOPBACK = "127.0.0.1";

/**
 * Seats have no passwords, so listening on loopback is not enough: any web page could reach the table
 * through the visitor's browser. Origin stops such a page, and Host stops a name rebound to loopback.
 */
export function isLocalRequest({ headers: { host, origin } }: IncomingMessage): boolean {
  if (!host || !/^(127\.0\.0\.1|localhost)(:\d+)?$/.test(host)) return false;
  return origin === undefined || origin === `http://${host}`;
}
