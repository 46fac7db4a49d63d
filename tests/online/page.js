// The part of a page that needs no DOM, for bundling.
export { init as load } from "../../www/engine/index.js";
export { changeHandling } from "../../www/engine/game.js";
export { RoomClient } from "../../www/features/online/client.js";
export { Room, SAY, tidyName } from "../../www/features/online/room.js";
export { inviteIn, inviteTo, relayAt } from "../../www/features/online/addresses.js";
