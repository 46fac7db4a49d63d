// Bots that join a real room in real time, for a browser to play against.
import { dice } from "../seeded.js";
import { Person } from "./people.js";
import { dial } from "./servers.js";

/** `nextRelay` gives each connection of the nth line its address. */
export function realNetwork(nextRelay) {
  let [lines, isOver] = [0, false];
  return {
    below: dice(1).below,
    get now() {
      return performance.now();
    },
    at: (time, work) => isOver || setTimeout(work, time - performance.now()),
    line() {
      let turn = lines++;
      return { dial: (isRetry) => dial(nextRelay(turn++), isRetry) };
    },
    stop: () => (isOver = true),
  };
}

/** Each places about a piece a second. Returns what sends them home. */
export function inviteFriends(relay, invite, names, givesUpAt = () => Infinity) {
  const network = realNetwork(() => relay);
  const people = names.map((name, place) =>
    Object.assign(new Person(network, invite.slice(-24), name, () => givesUpAt(place)), { slowness: 10 }),
  );
  return () => (network.stop(), people.forEach((person) => person.close()));
}
