import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

import { runIn, scratchFolder, serve, startIn } from "../support/native.js";
import { Player } from "../support/player.js";

const BRIEF = fileURLToPath(new URL("../../fixtures/brief-siege.toml", import.meta.url));
const ROOM = ["host", "--room", "Friday", "--headless", "--json"];
const UNATTENDED = ["--queue", "--headless", "--json", "--autopilot", "medium", "--matches", 999];
const GO_ON = ["rematch-ask", "online-ready"];
const [EVENINGS, NATIVES, NATIVES_AN_EVENING, KILLS_AN_EVENING] = [4, 10, 4, 2];

/** Numbers from 0 to 1. SEED gives other ones. */
function dice(seed = Number(process.env.SEED ?? 23)) {
  return () => (seed = (seed * 48271) % 2147483647) / 2147483647;
}

const peopleOf = ({ players }) => players.filter(({ person }) => person);

test("a month: twelve people share a room on four evenings, whose host is killed again and again", async (t) => {
  const [server, home, roll] = [await serve(t), scratchFolder(), dice()];
  const hosts = [startIn(home, t, ...ROOM, "--server", server, "--rotation", "take-turns", "--tuning", BRIEF)];
  const { link, admin_link } = await hosts[0].log.waitFor("invite");
  const homes = Array.from({ length: NATIVES }, scratchFolder);
  const browsers = [await Player.arrive(t), await Player.arrive(t)];
  const guests = [...browsers];
  const stored = () => hosts.flatMap(({ log }) => log.events("result"));

  for (let evening = 0; evening < EVENINGS; evening += 1) {
    await t.test(`evening ${evening + 1}`, async () => {
      const natives = Array.from({ length: NATIVES_AN_EVENING }, (_, place) => {
        const person = (3 * evening + place) % NATIVES;
        return startIn(homes[person], t, "join", link, "--name", `P${person} week ${evening}`, ...UNATTENDED);
      });
      guests.push(...natives);
      const player = browsers[evening % 2];
      await player.open(link);
      if (evening > 0) {
        await player.sees(/^The host is away$/);
        hosts.push(startIn(home, t, ...ROOM));
      }
      /** The person in the browser presses whatever leads to the next match. */
      const playUntil = (what, check) =>
        hosts.at(-1).log.until(what, async () => {
          await player.pressIfShown(GO_ON);
          return check();
        });
      const playOne = (log) => {
        const before = log.events("result").length;
        return playUntil("a result", () => log.events("result").length > before);
      };

      for (let kill = 0; kill < KILLS_AN_EVENING; kill += 1) {
        await playOne(hosts.at(-1).log);
        // At once is between two matches.
        if (roll() > 0.3) await sleep(4000 * roll());
        hosts.at(-1).crash();
        await playOne(natives[0].log);
        hosts.push(startIn(home, t, ...ROOM));
        await playUntil("the host", () => hosts.at(-1).log.lines.some((line) => /You are the host now/.test(line)));
      }
      await playOne(hosts.at(-1).log);
      await playOne(hosts.at(-1).log);
      await Promise.all(natives.map((native) => native.stop()));
      await player.page.goto("about:blank");
      if (evening % 2) await hosts.at(-1).stop();
      else hosts.at(-1).crash();
    });
  }

  for (const { log } of hosts) {
    const links = log.events("invite").map((invite) => [invite.link, invite.admin_link]);
    assert.deepEqual(links, [[link, admin_link]]);
  }
  const ids = stored().map(({ id }) => id);
  assert.equal(new Set(ids).size, ids.length);
  const seen = guests.flatMap(({ log }) => log.events("result"));
  assert.deepEqual(seen.filter(({ id }) => !ids.includes(id)), []);

  const count = {};
  for (const { person, name, won } of stored().flatMap(peopleOf)) {
    const { wins, played } = count[person] ?? { wins: 0, played: 0 };
    count[person] = { name, wins: wins + Number(won), played: played + 1 };
  }
  const { standings } = await runIn(home, "standings", "--room", "Friday");
  const rows = standings.map(({ person, name, wins, played }) => [person, { name, wins, played }]);
  assert.deepEqual(Object.fromEntries(rows), count);
  assert.equal(standings.length, NATIVES + browsers.length);
});

test("a browser keeps a room of its own, through a reload and after leaving it", async (t) => {
  const [server, player] = [await serve(t), await Player.arrive(t)];
  await player.open(`http://${server}/`);
  for (const id of ["rooms-title", "rooms-name"]) await player.press(id);
  await player.page.keyboard.type("Friday\n");
  await player.press("host-go");
  const { link } = await player.log.waitFor("invite");
  await player.page.waitForFunction(() => Object.keys(localStorage).some((key) => key.includes("last-room")));
  await player.reload();
  assert.equal((await player.log.waitFor("invite", 1)).link, link);
  for (const id of ["common-leave", "question-risky"]) await player.press(id);
  const guest = startIn(scratchFolder(), t, "join", link, "--name", "Bo", ...UNATTENDED);
  await guest.log.until("the wait", () => guest.log.lines.some((line) => /host is away/.test(line)));
  for (const id of ["rooms-title", "rooms-open"]) await player.press(id);
  await player.sees(/Bo joined/);
});
