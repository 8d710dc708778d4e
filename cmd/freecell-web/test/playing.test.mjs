// Giving a game, and asking the solver about it.
import assert from "node:assert/strict";
import { writeFile } from "node:fs/promises";
import { test } from "node:test";
import { ENDING, REQUESTS, built, freecell, repliesOfCommand, reply } from "./built.mjs";
import { Player, SOLVED, host, stage } from "./player.mjs";

const { site, device, sharedDevice, job } = await stage();

job("phone desktop", "gives a deal number, steps through its solution, and shares a step", "", async (player, t) => {
  const { page } = player, { moves, length } = reply("solve 617");
  await player.fill("number", "0");
  await player.press("Solve");
  await player.sees("problem", /from 1 to/);
  await player.fill("number", "617");
  await player.press("Solve");
  await player.sees("verdict", new RegExp(`^Winnable in ${length} moves`));
  await player.press("Next", "Next", "Next", "Back");
  await player.sees("caption", /^Move 3 of/);
  const twoMovesOn = reply(`show 617 --after ${moves.split(" ", 2).join()}`);
  await player.seesTable(twoMovesOn);

  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate(() => Object.defineProperty(navigator, "share", { value: undefined }));
  await player.press("Share");
  await player.sees("caption", /copied/);
  const friend = await Player.arrive(t, await device("small"), site.url, new URL(await page.evaluate(() => navigator.clipboard.readText())).hash);
  await friend.sees("caption", new RegExp(`^Move 3 of ${length}`));
  await friend.seesTable(twoMovesOn);

  await friend.page.clock.install({ time: 0 });
  await friend.page.clock.pauseAt(3_600_000);
  await friend.choose("pace", "Slow");
  await friend.press("Play");
  await friend.page.clock.runFor(11_000);
  await friend.press("Pause");
  await friend.sees("caption", /^Move 6 of/);
  await friend.tab.type(["End"]);
  await friend.sees("verdict", new RegExp(`^Won in ${length} moves`));
});

job("phone", "types in text, and takes a way out of an error for that board alone", "", async player => {
  const give = async (text, ...ways) => {
    await player.fill("text", text);
    await player.press("Read and solve", ...ways);
  };
  const lines = columns => columns.map(cards => cards.join(" ")).join("\n");
  await player.press("Type the cards as text");
  await give(lines(reply("show 3").columns).replace("KC", "zz"));
  await player.sees("problem", /zz.*K♣/);
  const runs = [..."CDHS"].map(suit => [..."KQJT9876"].map(rank => rank + suit)), sets = [..."5432"].map(rank => [..."CDHS"].map(suit => rank + suit));
  await give(lines([["Home: AC AD AH AS"], ...runs, ...sets]), /^Read it as columns/);
  await player.seesTable({ cells: ["-", "-", "-", "-"], foundations: ["AC", "AD", "AH", "AS"], columns: [...runs, ...sets] });

  const narrow = reply("show 3 --columns 7"), wide = reply("show 3 --columns 10");
  await player.press("New");
  await give(lines(narrow.columns).replace(/^/gm, ": "), "Play with 7 columns");
  await player.seesTable(narrow);
  await player.press("New");
  await player.fill("number", "617");
  await player.press("Solve");
  await player.seesTable(reply("show 617"));

  await player.press("New");
  await give(lines(wide.columns).replace(/^/gm, ": "), "Play Seahaven Towers");
  await player.sees("subtitle", /^Seahaven Towers$/);
  await player.press("New");
  await player.choose("game", "Eight Off");
  await give(freecell("show 11982 --game bakers-game --cells 5"));
  await player.sees("subtitle", /^Baker's Game · 5 cells$/);
  await player.press("New");
  await player.choose("game", "FreeCell");
  await give(lines(reply("show 11982").columns).replace("AH ", ""));
  assert.doesNotMatch((await player.sees("problem", /.*A♥[^]*/))[0], /--\w/);
  await player.press("They are home");
  await player.sees("subtitle", /^FreeCell$/);
});

job("phone", "has the shortest proved, and keeps the proof", "#board=KC---_QCQD9H9S_KSQHJSTH.QSKH..TSJHKD....", async player => {
  await player.press("Shortest");
  const [, fewest] = await player.sees("verdict", /in (\d+) moves, the fewest possible/);
  assert.equal(Number(fewest), reply("solve --board - --goal optimal", JSON.stringify(ENDING)).length);
  await player.tab.reload();
  await player.sees("verdict", /the fewest possible/);
  await player.seesTable(ENDING);
});

job("phone", "is told which lines a proof covers", "#v=2&app=pysolfc&board=KC---_QCQD9H9S_KSQHJSTH.QSKH..TSJHKD....", async player => {
  await player.press("Shortest");
  await player.sees("verdict", /the fewest possible with no card taken back/);
});

job("phone", "is told why KPat's game is unknown", "#v=2&app=kpat&game=streets-and-alleys&columns=4&board=_TC9D9H7S_TDJDTHKH8S.JHJSQHKD.KSQCJCQD.KC9SQSTS", async player => {
  await player.sees("verdict", /can be won with KPat's Autodrop off/);
});

job("phone", "loses, takes it back, and gets a hint", "#deal=617&solution=hidden&moves=1a.1b.1c.1d", async player => {
  await player.sees("verdict", /^Lost at move 3: 4♣ to cell c/);
  await player.press("Take it back", "Undo");
  await player.sees("verdict", SOLVED);
  await player.seesTable(reply("show 617 --after 1a"));
  assert.equal(await player.page.locator(".due").count(), 0);
  await player.press("Hint");
  const [, hint] = await player.sees("caption", /^Hint: (.*)/);
  await player.press("Next");
  await player.waits(text => document.querySelectorAll("#moves li")[1]?.textContent === text && Object(document.getElementById("seek")).value === "2", hint);
});

job("desktop", "chooses a game and an app, which are remembered, and gets winnable deals", "", async player => {
  await player.choose("app", "Microsoft");
  await player.choose("grade", "Hard");
  await player.press("Deal");
  const [, graded] = await player.sees("title", /Deal (\d+)/);
  assert.equal(reply(`rate ${graded} --app microsoft`).grade, "hard");

  await player.page.clock.setFixedTime(new Date(2027, 0, 31, 12));
  await player.press("New", "Today's");
  const daily = JSON.parse(freecell("engine", JSON.stringify({ op: "deal", app: "microsoft", grade: "hard", seed: 20270131 })));
  await player.sees("title", new RegExp(`Deal ${daily.deal}$`));

  await player.press("New");
  await player.choose("game", "Seahaven Towers");
  await player.sees("problem", /Microsoft FreeCell has no game/);
  await player.choose("app", "KPat");
  await player.press("Rules: 10 columns, 4 cells");
  await player.choose("cells", "6");
  await player.sees("rules-summary", /6 cells/);
  await player.tab.reload();
  await player.sees("rules-summary", /10 columns, 6 cells/);
  await player.press("Deal");
  await player.sees("subtitle", /Seahaven Towers · KPat · 6 cells/);
  const [, deal] = await player.sees("title", /Deal (\d+)/);
  await player.sees("verdict", /^Winnable|^Won/);
  await player.seesTable(reply(`show ${deal} --game seahaven-towers --app kpat --cells 6`));
});

job("phone", "gets an app's own deal, and takes a card back from home", "", async player => {
  const deal = "12345678901234567890";
  await player.choose("app", "PySolFC");
  await player.fill("number", deal);
  await player.press("Solve");
  await player.sees("verdict", SOLVED);
  await player.tab.reload();
  await player.sees("title", new RegExp(`Deal ${deal} of PySolFC`));
  await player.seesTable(reply(`show ${deal} --app pysolfc`));
  await player.follow("v=2&app=pysolfc&deal=617&solution=hidden&moves=83.8a.83.81.8b.8h.b8.2b.27.28.78.4c.46.48.4d.41.4h.7h.dh.47.74v2.7d.7h.ah.4h");
  await player.sees("verdict", /^Still winnable in/);
  await player.drag("3 of spades, home", "4D");
  await player.sees("caption", /^Played move 26: 3♠ back from home onto 4♦/);
  await player.press("Undo");
  await player.sees("caption", /^Played move 25/);
  await player.type(`h${(await player.piles()).findIndex(pile => pile.endsWith("4 of diamonds")) - 7}v3S`);
  await player.sees("caption", /^Played move 26: 3♠ back from home onto 4♦/);
});

job("small desktop", "opens links to wide, tall and lost games", "#deal=11982", async player => {
  await player.sees("verdict", /cannot be won/);
  for (const [deal, columns, cells] of [[1, 13, 8], [2, 13, 0], [3, 4, 8]]) {
    await player.follow(`columns=${columns}&cells=${cells}&deal=${deal}`);
    await player.seesTable(reply(`show ${deal} --columns ${columns} --cells ${cells}`));
  }
});

job("desktop", "does it all by keyboard", "", async player => {
  const tabTo = async selector => {
    for (let stops = 0; !(await player.page.locator(`${selector}:focus`).count()); stops++) {
      assert.ok(stops < 80, `Tab never reaches ${selector}`);
      await player.tab.type(["Tab"]);
    }
  };
  await player.button("A fresh deal");
  await tabTo("#fresh");
  await player.tab.type(["Enter"]);
  await player.sees("title", /52 cards left/);
  await player.tab.type([...reply("show 617").columns.flat().slice(0, 51).join("").replace("TD", "10d"), "Enter"]);
  await player.sees("verdict", SOLVED);
  await player.type("1a");
  await player.sees("caption", /^Played move 1/);
  await tabTo("#table .spot");
  await player.tab.type(["ArrowRight", "Enter", ...Array(7).fill("ArrowLeft"), "Space"]);
  await player.seesTable(reply("show 617 --after 1a,2c"));
});

test("a hard game ends in unknown at the memory limit", async t => {
  // The page's own limit would take a minute to reach.
  const tight = await host((name, content) => (name === "ask.js" ? String(content).replace('"128MiB"', '"2MiB"') : content));
  t.after(tight.close);
  const player = await Player.arrive(t, await sharedDevice("phone"), tight.url, "#cells=2&deal=384243");
  await player.sees("verdict", /^Unknown: .* more memory/);
});

job("phone desktop", "the replay page draws any game", "icon.svg", async player => {
  for (const [i, game] of ["617", "1 --columns 13 --cells 8", "2 --game beleaguered-castle --columns 12"].entries()) {
    await writeFile(built("site", `replay${i}.html`), freecell(`solve ${game} --goal fast --format html`));
    await player.tab.goto(`${site.url}replay${i}.html`);
    await player.press("Next");
    await player.sees("caption", /^Move 2 of/);
    await player.seesTable(reply(`show ${game} --after ${reply(`solve ${game} --goal fast`).moves.split(" ")[0]}`));
    await player.tab.type(["End"]);
    await player.sees("caption", /All cards are home/);
  }
});

job("desktop", "the module replies in a browser as the command does", "icon.svg", async player => {
  const replies = await player.tab.run(async (url, requests) => {
    const engine = new (await import(url)).Engine();
    return Promise.all(requests.map(request => engine.ask(request)));
  }, `${site.url}engine/engine.js`, REQUESTS);
  assert.deepEqual(replies, repliesOfCommand());
});
