// Versus over the network. See docs/online.md.
import { RELAY } from "build:facts";
import { load } from "../../engine/room.js";
import { siteOf } from "../../ui/site.js";
import { relayAt, roomIn } from "./addresses.js";
import { askConsent } from "./consent.js";
import { entrance } from "./entrance.js";
import { agreeTo, hasAgreedTo } from "./identity.js";
import "./online.css";
import { ownRelays } from "./own-relays.js";
import { RoomScreen } from "./screen.js";

/** With a `room`, it joins that. Its private `firstTo` sets the terms of a new one. @type {import("../../ui/types.js").Open} */
export async function open(context, params, signal) {
  const named = params.relay || context.page.relay || RELAY;
  const relay = relayAt(named || siteOf(context.page), location.href);
  const own = ownRelays(context.page);
  // Every request to a relay is made by one of the two screens below.
  if (relay && !own.includes(relay) && !hasAgreedTo(relay)) {
    return askConsent(context, signal, relay, () => {
      agreeTo(relay);
      context.navigate.replace("online", params);
    });
  }
  const room = roomIn(params.room ?? "");
  if (!room || !relay)
    return entrance(context, signal, { relay, named, isCutShort: !room && "room" in params });
  await load();
  signal.throwIfAborted();
  return new RoomScreen(context, signal, {
    relay,
    room,
    isUsualRelay: relay === own[0],
    firstTo: params.firstTo,
  }).table;
}
