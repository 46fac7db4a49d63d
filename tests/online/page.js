// The part of a page that needs no DOM, for bundling.
export { changeHandling } from "../../www/engine/game.js";
export { Part, endOf, load, openRoom, termsOfRooms } from "../../www/engine/room.js";
export { inviteIn, inviteTo, relayAt } from "../../www/features/online/addresses.js";
export { RoomClient } from "../../www/features/online/client.js";
export { decodeName, encodeName, tidyName } from "../../www/features/online/names.js";
