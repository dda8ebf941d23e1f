// Accuracy, touch-to-screen time, battery cost and start-up, each for the app and for the baseline.
import { busy, median, open, presses, quantile, sleep, slowStart } from "./rig.js";

async function accuracy(address) {
  const phone = await open(address);
  const halves = [await phone.centre("Player 2 clock"), await phone.centre("Player 1 clock")];
  const touches = [];
  for (let press = 0; press <= 40; press++) {
    const stalls = press % 5 === 3;
    const stall =
      stalls && phone.page.evaluate("for (const end = performance.now() + 600; performance.now() < end; );");
    await sleep(100 + Math.random() * 150);
    touches.push(Date.now());
    await Promise.all([stall, phone.tapAt(halves[press % 2], touches.at(-1))]);
  }
  let thoughts = await phone.page.evaluate("window.thoughts");
  if (!thoughts) {
    await phone.tap("Pause", "More", "Record");
    thoughts = (await phone.csv()).map((row) => Number(row[3]));
  }
  await phone.page.close();
  const errors = thoughts.map((thought, move) => thought - (touches[move + 1] - touches[move]));
  const ofOnePlayer = errors.filter((_, move) => move % 2 === 0);
  return { worstError: Math.max(...errors.map(Math.abs)), summedError: Math.abs(ofOnePlayer.reduce((a, b) => a + b)) };
}

async function touchToScreen(address) {
  const firsts = [];
  const all = [];
  for (let visit = 0; visit < 5; visit++) {
    const phone = await open(address);
    const [first, ...rest] = await presses(phone, 25, 2);
    firsts.push(first);
    all.push(...rest);
    await phone.page.close();
  }
  return { pressMedian: median(all), pressP95: quantile(all, 0.95), firstPress: Math.max(...firsts) };
}

async function untouched(phone, seconds) {
  const counts = () => phone.page.evaluate("[seen.draws, seen.wakeUps]");
  const [draws, wakeUps] = await counts();
  const before = await busy(phone);
  await sleep(seconds * 1000);
  const spent = (await busy(phone)) - before;
  const after = await counts();
  return { busy: spent / seconds, draws: (after[0] - draws) / seconds, wakeUps: (after[1] - wakeUps) / seconds };
}

async function battery(address) {
  const phone = await open(address);
  const atRest = [await untouched(phone, 3)];
  await phone.press(2);
  await sleep(2500);
  const running = await untouched(phone, 40);
  if (await phone.button("Pause").count()) {
    await phone.tap("Pause");
    atRest.push(await untouched(phone, 3));
    await phone.tap("More", "Draw", "Back", "Close");
    atRest.push(await untouched(phone, 3));
  }
  const start = await slowStart(phone);
  await phone.page.close();
  return { ...running, atRest: atRest.reduce((sum, rest) => sum + rest.draws + rest.wakeUps, 0), start };
}

export async function headline(app, baseline) {
  const [ours, theirs] = [{}, {}];
  for (const measure of [accuracy, touchToScreen, battery]) {
    Object.assign(theirs, await measure(baseline));
    Object.assign(ours, await measure(app));
  }
  const row = (key, most, against = key) => ({
    Flagfall: Number(ours[key].toFixed(2)),
    baseline: Number(theirs[against].toFixed(2)),
    ratio: theirs[against] ? Number((ours[key] / theirs[against]).toFixed(2)) : "",
    ...(most !== undefined && { "at most": Number(most.toFixed(2)), holds: ours[key] <= most }),
  });
  return {
    "Worst error in a move's time, ms": row("worstError", 1),
    "One player's errors summed over 20 moves, ms": row("summedError", 1),
    "Touch to frame, median, ms": row("pressMedian", 1.7 * theirs.pressMedian),
    "Touch to frame, p95, ms": row("pressP95", 2 * theirs.pressP95),
    "First press, worst of 5, against p95, ms": row("firstPress", 2 * theirs.pressP95, "pressP95"),
    "Running: draws a second": row("draws", 1),
    "Running: wake-ups a second": row("wakeUps", 1),
    "Running: main thread, ms a second": row("busy", 4 * theirs.busy),
    "Ready, paused and over: draws and timers": row("atRest", 0),
    "Start from the cache, CPU slowed 4x, ms": row("start"),
  };
}
