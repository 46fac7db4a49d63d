// Bots play matches over a bad network, and every page's verdicts are compared.
import { createHash } from "node:crypto";
import { dice } from "../seeded.js";
import { Network } from "./network.js";
import { Person, faultOf, token } from "./people.js";

const ROUNDS_A_ROOM = 5;

async function playRoom(seed, garble, totals) {
  const random = dice(seed);
  const { below, pick } = random;
  const network = new Network(random, garble);
  const room = token(seed);
  await network.rooms.create(room, createHash("sha256").update(token("host")).digest("base64"));
  // A bot that lasts until this time throws the round: often at nearly the same moment as the other.
  const plans = Array.from({ length: ROUNDS_A_ROOM }, () => {
    const time = 1000 + below(9000);
    const other = time + pick([0, 1, below(50), below(400), 60_000, 60_000]);
    return below(2) ? [time, other] : [other, time];
  });
  const people = ["host", "guest"].map((name) => new Person(network, room, token(name), plans));
  await network.runUntil(() => people[1].client.link.seat === 1 || network.now > 60_000);
  network.at(network.now + below(15_000), () =>
    people.push(new Person(network, room, token("watcher"), plans)),
  );
  (function mishap() {
    const person = pick(people.slice(0, 2));
    if (below(4) === 0) person.reload(below(3000));
    else pick(people).line.cut(below(12) ? below(4000) : 25_000);
    network.at(network.now + 4000 + below(16_000), mishap);
  })();
  const isDone = () => people.length === 3 && people.every((person) => !person.wantsMore());
  await network.runUntil(() => isDone() || network.now > 600_000);

  for (let number = 0; number < ROUNDS_A_ROOM; number++) {
    // A watcher who was away for a whole match never sees it.
    const present = people.filter(({ verdicts }, place) => place < 2 || verdicts.has(number));
    const fault = faultOf(number, present);
    const [verdict] = people[0].verdicts.get(number)?.values() ?? [];
    const sights = people.slice(0, 2).map(({ firstSeen }) => firstSeen.get(number));
    if (fault) totals.faults.push(`seed ${seed}, round ${number}: ${fault}`);
    totals.rounds++;
    totals.watched += present.length === 3;
    totals.forfeits += verdict?.reason === "away";
    totals.draws += verdict?.reason === "toppedOut" && verdict.winner === undefined;
    totals.attack += verdict ? verdict.states[0].attack + verdict.states[1].attack : 0;
    totals.seenDifferently += !sights.includes(undefined) && sights[0] !== sights[1];
  }
  for (const [name, count] of Object.entries(network.counts)) totals[name] += count;
  for (const person of people) person.close();
  network.rooms.close();
}

/** `seenDifferently` counts the rounds in which the players saw different boards top out first. */
export async function simulate(rounds, garble) {
  const totals = {
    faults: [],
    rounds: 0,
    watched: 0,
    forfeits: 0,
    draws: 0,
    attack: 0,
    seenDifferently: 0,
    duplicates: 0,
    drops: 0,
  };
  for (let seed = 1; totals.rounds < rounds; seed++) await playRoom(seed * 7919, garble, totals);
  return totals;
}
