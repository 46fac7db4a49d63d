// Bots play matches over a bad network, and every page's verdicts are compared.
import { dice } from "../seeded.js";
import { Network } from "./network.js";
import { Person, faultOf, token, verdictsOn } from "./people.js";

const ROUNDS_A_ROOM = 5;

async function playRoom(seed, size, garble, totals) {
  const random = dice(seed);
  const { below, pick } = random;
  const network = new Network(random, garble);
  const room = token(seed);
  await network.rooms.create(room, "");
  // A bot that lasts until its time throws the round: often at nearly the same moment as the others.
  const plans = [];
  function planFor(number) {
    const time = 1000 + below(7000);
    return (plans[number] ??= Array.from(
      { length: size },
      () => time + pick([0, 0, 1, below(50), below(400), below(6000)]),
    ));
  }
  const people = [];
  const arrive = (place) =>
    people.push(new Person(network, room, `P${place}`, (number) => planFor(number)[place]));
  for (let place = 0; place < size; place++)
    network.at(place < 2 || below(3) ? 0 : below(30_000), () => arrive(place));
  let isCalm = false;
  function mishap() {
    if (isCalm) return;
    const [person, kind] = [pick(people), below(6)];
    const { client } = person;
    if (kind === 0) person.reload(below(3000));
    else if (kind > 1) person.line.cut(below(12) ? below(4000) : 25_000);
    else if (client) {
      client.isHidden = true;
      network.at(network.now + below(8000), () => (client.isHidden = false));
    }
    network.at(network.now + 2000 + below(14_000), mishap);
  }
  network.at(5000, mishap);
  const decided = () => new Set(people.flatMap(({ verdicts }) => [...verdicts.keys()]));
  await network.runUntil(
    () => people.some(({ verdicts }) => verdicts.size >= ROUNDS_A_ROOM) || network.now > 600_000,
  );
  const numbers = decided();

  // Whoever came by a summary must end with the same scores as those who heard it all.
  isCalm = true;
  for (const person of people) person.wantsMore = false;
  const isSettled = () =>
    people.every(({ client }) => client?.link.isOnline && client.link.heard === people[0].client.link.heard);
  await network.runUntil(() => isSettled() || network.now > 700_000);
  const scores = people.map(({ client }) =>
    JSON.stringify(client?.view.members.map(({ name, wins, titles }) => [name, wins, titles])),
  );
  if (new Set(scores).size > 1) totals.faults.push(`seed ${seed}: the pages disagree on the scores`);
  if (numbers.size < ROUNDS_A_ROOM) totals.faults.push(`seed ${seed}: the room is stuck`);

  for (const number of numbers) {
    const fault = faultOf(number, people);
    const [{ sides, winner, states }, ...others] = verdictsOn(number, people);
    if (fault) totals.faults.push(`seed ${seed}, round ${number}: ${fault}`);
    totals.comparisons += others.length;
    totals.crowds += sides.length > 2;
    totals.forfeits += sides.some(({ reason }) => reason === "away");
    totals.draws += winner === undefined;
    totals.attack += states.reduce((sum, { attack }) => sum + attack, 0);
  }
  totals.rounds += Math.max(ROUNDS_A_ROOM, numbers.size);
  totals.folded += people.some(({ client }) => client?.link.foldedAt > 0);
  for (const [name, count] of Object.entries(network.counts)) totals[name] += count;
  for (const person of people) person.close();
  network.rooms.close();
}

export async function simulate(rounds, garble) {
  const counted = [
    "rounds",
    "comparisons",
    "crowds",
    "forfeits",
    "draws",
    "attack",
    "folded",
    "duplicates",
    "drops",
  ];
  const totals = { faults: [], ...Object.fromEntries(counted.map((name) => [name, 0])) };
  for (let room = 0; totals.rounds < rounds; room++)
    await playRoom((room + 1) * 7919, 2 + (room % 7), garble, totals);
  return totals;
}
