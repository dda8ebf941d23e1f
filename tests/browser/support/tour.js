/** Every screen and state, each reached from a fresh start: [control, steps]. */
export const TOUR = {
  ready: ["5+3", () => {}],
  running: ["5+3", (phone) => phone.play(2, 29.5, 12)],
  "low time": ["3+2", (phone) => phone.play(1, 5, 50).then(() => phone.wait(151.3))],
  "last seconds": ["3+2", (phone) => phone.play(1, 5, 50).then(() => phone.wait(171.3))],
  delay: ["40/120 d10, 30 d10 uscf", (phone) => phone.play(1, 50, 200).then(() => phone.wait(4))],
  "byo-yomi": ["1 + 5x30s", (phone) => phone.play(1, 95, 20)],
  "extra time": ["5 + (5s to 30s)", (phone) => phone.play(1, 306, 100)],
  "earlier period": ["105, 15 + (30s to 5m)", (phone) => phone.play(1, 306, 100)],
  "period flag": ["40/1m+30, 30+30 fide", (phone) => phone.play(1, 5, 5).then(() => phone.wait(130))],
  flag: ["1", (phone) => phone.play(1, 5, 5).then(() => phone.wait(70))],
  draw: ["15s + (5s to 15s)", (phone) => phone.play(1, 16, 20)],
  "bad link": ["5 bananas", () => {}],
  away: [
    "5+3",
    (phone) =>
      phone
        .play(1)
        .then(() => phone.page.goto("about:blank"))
        .then(() => phone.wait(75))
        .then(() => phone.page.goBack()),
  ],
  overlay: [
    "90+30 fide",
    (phone) => phone.play(2, 300, 100).then(() => phone.tap("Pause", "Add 1 minute to Player 2")),
  ],
  "overlay after a flag": [
    "1",
    (phone) =>
      phone
        .play(1)
        .then(() => phone.wait(70))
        .then(() => phone.tap("Pause")),
  ],
  "draw claim": ["5 + (5s to 30s)", (phone) => phone.play(1, 306, 100).then(() => phone.tap("Pause"))],
  more: ["5+3", (phone) => phone.play(1).then(() => phone.tap("Pause", "More"))],
  "set the clock": ["40/90+30, 30+30 fide", (phone) => phone.tap("Adjust", "More", "Set the clock")],
  "hand-over": ["5+3", (phone) => phone.play(1).then(() => phone.tap("Pause", "More", "Continue on another phone"))],
  question: ["5+3", (phone) => phone.play(1).then(() => phone.tap("Pause", "New game"))],
  "time control": ["5+3", (phone) => phone.tap("Time control")],
  presets: [
    "3+2",
    (phone) => phone.tap("Time control", "Save").then(() => phone.reveal(phone.button("FIDE Standard"))),
  ],
  ambiguous: ["5+3", (phone) => phone.tap("Time control").then(() => phone.type("3/2"))],
  editor: ["5+3", (phone) => phone.tap("Time control", "Custom")],
  "editor, far down": ["10 + 5x30s vs 5", (phone) => phone.tap("Time control", "Custom", "Fine steps for Each")],
  share: ["40/90+30, 30+30 fide", (phone) => phone.tap("Time control", "Share")],
  record: [
    "15+10",
    (phone) =>
      phone
        .play(
          12,
          (n) => 3 + ((n * 37) % 53),
          (n) => 2 + ((n * 23) % 71),
        )
        .then(() => phone.tap("Pause", "More", "Record")),
  ],
  "earlier games": [
    "5+3",
    (phone) => phone.play(1).then(() => phone.tap("Pause", "New game", "White wins", "Record", "Earlier games")),
  ],
  settings: ["5+3", (phone) => phone.tap("Settings")],
  help: ["5+3", (phone) => phone.tap("Settings", "Help")],
};
