// Every reader of outside text that is written in JavaScript, for bundling.
export { init as load } from "../../www/engine/index.js";
export { replaysIn } from "../../www/engine/pasted.js";
export { inviteIn, relayAt } from "../../www/features/online/addresses.js";
export { load as loadRooms, openRoom } from "../../www/engine/room.js";
export { drillIn, inFull, textOf } from "../../www/features/train/drills.js";
export { format, parse } from "../../www/shell/routes.js";
