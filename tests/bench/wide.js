// Every feature through the interface, for a short game and for a very long one with a full history.
import { storeGames } from "./probe.js";
import { busy, median, open, presses, ready, sleep, slowStart, takeFrames } from "./rig.js";

const NOTICE = "90 minutes for the first 40 moves, followed by 30 minutes with 30 seconds per move from move 1";

async function openGame(site, moves, pastGames, screen) {
  const phone = await open(site.url, screen);
  await phone.page.goto(`${site.url}licences.txt`);
  await phone.page.evaluate(storeGames, [moves, pastGames]);
  await phone.page.goto(site.url);
  await ready(phone);
  return phone;
}

/** From lifting the finger to the end of the frame. `back` undoes the tap between runs. */
async function timeTap(phone, name, back) {
  const times = [];
  for (let run = 0; run < 5; run++) {
    if (run > 0 && back) await phone.tap(back);
    await phone.reveal(phone.button(name));
    await phone.touch("touchStart", [await phone.centre(name)]);
    await sleep(100);
    await phone.touch("touchEnd", []);
    await sleep(400);
    times.push((await takeFrames(phone, "pointerup")).at(-1));
  }
  return median(times);
}

/** Main-thread time for each frame of a scroll. */
async function timeScroll(phone) {
  const frames = 60;
  const before = await busy(phone);
  await phone.find("region", "Content").evaluate(async (scroller, count) => {
    const step = Math.min((scroller.scrollHeight - scroller.clientHeight) / count, 40);
    for (let frame = 1; frame <= count; frame++) {
      scroller.scrollTo(0, frame * step);
      await new Promise(requestAnimationFrame);
    }
    scroller.scrollTo(0, 0);
  }, frames);
  return ((await busy(phone)) - before) / frames;
}

async function timeTyping(phone, type) {
  await phone.find("textbox", "Type a time control").focus();
  await takeFrames(phone);
  await type(phone.page.keyboard);
  await sleep(300);
  return median(await takeFrames(phone, "input"));
}

async function measure(site, moves, pastGames) {
  const phone = await openGame(site, moves, pastGames);
  const times = { "Restore, CPU slowed 4x": await slowStart(phone) };
  await phone.tap("Resume");
  const before = await busy(phone);
  times["Press, to frame"] = median(await presses(phone, 60, 1));
  times["Press, main thread"] = ((await busy(phone)) - before) / 60;
  await phone.tap("Pause");
  times.Undo = await timeTap(phone, "Undo");
  times.Plus = await timeTap(phone, "Add 1 second to Player 1");

  const visit = async (name, inside) => {
    times[`Open ${name}`] = await timeTap(phone, name, "Back");
    const scrolls = await phone.find("region", "Content").evaluate((it) => it.scrollHeight > it.clientHeight + 60);
    if (scrolls) times[`Scroll ${name}, main thread a frame`] = await timeScroll(phone);
    await inside?.();
    await phone.tap("Back");
  };
  await visit("More", async () => {
    await visit("Record", async () => {
      times["Download CSV"] = await timeTap(phone, "Download CSV");
      await visit("Earlier games");
    });
    await visit("Time control", async () => {
      await visit("Custom");
      await visit("Share");
      times["Type a letter"] = await timeTyping(phone, (keyboard) => keyboard.type(NOTICE, { delay: 60 }));
      times["Paste 100,000 letters"] = await timeTyping(phone, (keyboard) => keyboard.insertText("9".repeat(100_000)));
    });
    for (const name of ["Set the clock", "Continue on another phone", "Settings", "Help"]) await visit(name);
  });
  times["WebAssembly memory, MB"] = await phone.page.evaluate("megabytes()");
  await phone.page.close();

  for (const [name, screen] of Object.entries({
    phone: { scale: 3 },
    tablet: { width: 1024, height: 1366, scale: 2 },
  })) {
    const sharp = await openGame(site, moves, pastGames, screen);
    await sharp.tap("More", "Record", "Download CSV", "Back", "Back", "New game", "Discard game");
    await sleep(2000);
    times[`WebAssembly memory on a ${name}'s pixels, MB`] = await sharp.page.evaluate("megabytes()");
    await sharp.page.close();
  }
  return times;
}

export async function wide(site) {
  const [short, long] = [await measure(site, 30, 1), await measure(site, 3000, 200)];
  const rounded = (value) => (value === undefined ? "" : Number(value.toFixed(1)));
  const row = (name) => ({ "30 moves": rounded(short[name]), "3,000 moves, 200 games": rounded(long[name]) });
  return Object.fromEntries(Object.keys(long).map((name) => [name, row(name)]));
}
