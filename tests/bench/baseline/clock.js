// The baseline: two buttons, touch-down, and one redraw a second.
const halves = [...document.querySelectorAll("button")];
const left = [5_400_000, 5_400_000];
let running = -1;
let since = 0;
let timer;
window.thoughts = [];

function draw() {
  const seconds = Math.ceil((left[running] - (performance.now() - since)) / 1000);
  halves[running].textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

for (const [index, half] of halves.entries()) {
  half.addEventListener("pointerdown", () => {
    if (running === 1 - index) return;
    const now = performance.now();
    if (running === index) {
      left[index] -= now - since;
      window.thoughts.push(now - since);
    }
    [running, since] = [1 - index, now];
    half.className = "";
    halves[running].className = "running";
    clearInterval(timer);
    timer = setInterval(draw, 1000);
  });
}
