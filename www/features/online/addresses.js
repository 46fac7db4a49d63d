// Relays' addresses, and invite links.
import { isLocal } from "../../ui/site.js";

const ROOM = /^[0-9a-f]{24}(?![0-9a-f])/i;

/** A relay's folder, from any way of writing it; undefined if it is no web address. @param {string} text @param {string} [base] */
export function relayAt(text, base) {
  if (/\s/.test(text.trim())) return undefined;
  const isBare = /^[\w-]+(\.[\w-]+)+(:\d+)?(\/|$)|^localhost\b/i.test(text);
  try {
    const whole = isBare ? `${isLocal(`http://${text}`) ? "http" : "https"}://${text}` : text;
    const { protocol, origin, pathname } = new URL(whole.replace(/^ws/i, "http"), base);
    if (/^https?:/.test(protocol))
      return origin + pathname.replace(/(\/[\w-]+\.html|\/socket|\/)$/, "") + "/";
  } catch {
    return undefined;
  }
}

/** A room's id, without whatever a chat program has left on its end. @param {string} text */
export const roomIn = (text) => ROOM.exec(text)?.[0].toLowerCase();

/** Finds an invite in text as people paste it. @param {string} text @returns {{ room: string, relay?: string } | undefined} */
export function inviteIn(text) {
  let plain = text.replace(/\s*\n[>\s]*|\\/g, "").replaceAll("&amp;", "&");
  // A redirect encodes the link once more, and its relay is encoded already.
  for (let pass = 0; pass < 3; pass++)
    plain = plain.replace(/%([2-7][\da-f])/gi, (_, code) => String.fromCharCode(parseInt(code, 16)));
  const [, site, relay, id] =
    /(https?:\/\/(?:(?!https?:)[^\s#])*)?#\/online\/?\?(?:relay=([^&]*)&)?room=(.*)/is.exec(plain) ?? [];
  const room = roomIn(id ?? plain.trim());
  return room ? { room, relay: relayAt(relay ?? site ?? "") } : undefined;
}

/**
 * A link to this site, so that the friend has the same build; or, where only the relay can be reached, to the site
 * that it serves. The room comes last, since it can be told from what follows it.
 * @param {string} site
 * @param {string} relay
 * @param {string} room
 */
export function inviteTo(site, relay, room) {
  const page = isLocal(site) && !isLocal(relay) ? relay : site;
  const query = new URLSearchParams({ ...(relayAt(page) !== relay && { relay }), room });
  return `${page}#/online?${query}`;
}
