// The controls, the state and the code. Text from the trace is only ever set as `textContent`.

const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const steps = data.steps.map((numbers) => {
  const [kind, label, reason, picture] = numbers.map((number) => data.texts[number]);
  return { kind, label, reason, picture };
});
const last = steps.length - 1;

// For each kind of step: the lines of the template that it is at, and what to say.
const KINDS = {
  start: [/fn search/, () => "with the first state"],
  choose: [/state\.choose|= search/, (step) => `${step.label}, and recurse`],
  reject: [/is_valid/, (step) => step.label + (step.reason && `: ${step.reason}`)],
  solution: [/record\(state/, (step) => `number ${step.counts.solution} is recorded`],
  "dead end": [/^ *Continue/, () => "no valid choice is left here, so go back"],
  undo: [/state\.undo/, (step) => step.label],
  stop: [/flow\?/, () => "no more solutions are wanted"],
};

let counts = Object.fromEntries(Object.keys(KINDS).map((kind) => [kind, 0]));
for (const step of steps) step.counts = counts = { ...counts, [step.kind]: counts[step.kind] + 1 };

function element(text, className = "") {
  return Object.assign(document.createElement("div"), { textContent: text, className });
}

// Rows of equal width are a board. A label with "row R, column C" points at a square of it.
function showState(step) {
  const rows = step.picture.split("\n").map((row) => [...row]);
  const [state, columns] = [byId("state"), rows[0].length];
  const side = Math.max(rows.length, columns);
  const isBoard = rows.length > 1 && side <= 40 && rows.every((row) => row.length === columns);
  state.className = isBoard ? "board" : "";
  if (!isBoard) return state.replaceChildren(step.picture);
  state.style.setProperty("--side", side);
  state.style.setProperty("--columns", columns);
  const [, touchedRow, touchedColumn] = (/row (\d+), column (\d+)/.exec(step.label) ?? []).map(Number);
  const block = side === 9 && /\d/.test(step.picture) ? 3 : 1; // A sudoku is shaded by box.
  const square = (mark, row, column) => {
    const isTouched = row + 1 === touchedRow && column + 1 === touchedColumn;
    const isDark = (Math.floor(row / block) + Math.floor(column / block)) % 2 === 1;
    const text = isTouched && step.kind === "reject" ? "×" : ({ Q: "♛", ".": "" })[mark] ?? mark;
    return element(text, `${isDark ? "dark" : ""} ${isTouched ? "touched" : ""}`);
  };
  state.replaceChildren(...rows.flatMap((marks, row) => marks.map((mark, column) => square(mark, row, column))));
}

let now = 0;
let frame = null;
const tree = new TreeView(byId("tree"), steps, jump);

function show(index) {
  now = Math.max(0, Math.min(last, index));
  const step = steps[now];
  const [litLines, describe] = KINDS[step.kind];
  const { start, choose, reject, solution } = step.counts;
  const number = (count) => count.toLocaleString("en");
  document.body.dataset.kind = byId("kind").textContent = step.kind;
  byId("detail").textContent = describe(step);
  byId("totals").textContent = `nodes ${number(start + choose)} · pruned ${number(reject)} · solutions ${number(solution)}`;
  byId("position").textContent = `${number(now)} / ${number(last)}`;
  byId("slider").value = now;
  byId("whole").ariaPressed = tree.whole;
  for (const line of byId("code").children) line.classList.toggle("lit", litLines.test(line.textContent));
  showState(step);
  tree.show(now);
}

function pause() {
  cancelAnimationFrame(frame);
  frame = null;
  byId("play").textContent = "Play";
  byId("status").ariaLive = "polite";
}

function play() {
  if (now === last) show(0);
  byId("play").textContent = "Pause";
  byId("status").ariaLive = "off";
  let [owed, before] = [1, performance.now()];
  const tick = (time) => {
    // A tab that was hidden must not leap ahead when it comes back.
    owed += (Math.max(0, Math.min(time - before, 250)) / 1000) * byId("speed").value;
    before = time;
    if (owed >= 1) show(now + Math.floor(owed));
    owed %= 1;
    if (now === last) pause();
    else frame = requestAnimationFrame(tick);
  };
  frame = requestAnimationFrame(tick);
}

function jump(index) {
  pause();
  show(index);
}

function changeSpeed(by) {
  const speed = byId("speed");
  speed.selectedIndex = Math.max(0, Math.min(speed.length - 1, speed.selectedIndex + by));
}

const buttons = {
  back: () => jump(now - 1),
  forward: () => jump(now + 1),
  play: () => (frame === null ? play() : pause()),
  next: () => {
    const found = steps.findIndex((step, index) => index > now && step.kind === "solution");
    jump(found < 0 ? last : found);
  },
  whole: () => {
    tree.whole = !tree.whole;
    show(now);
  },
};
const keys = {
  " ": buttons.play, ArrowLeft: buttons.back, ArrowRight: buttons.forward,
  n: buttons.next, w: buttons.whole, Home: () => jump(0), End: () => jump(last),
  "+": () => changeSpeed(1), "=": () => changeSpeed(1), "-": () => changeSpeed(-1),
};
for (const [id, action] of Object.entries(buttons)) byId(id).onclick = action;
document.onkeydown = (event) => {
  const action = keys[event.key] ?? keys[event.key.toLowerCase()];
  if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  action();
};
byId("slider").max = last;
byId("slider").oninput = (event) => jump(Number(event.target.value));

document.title = byId("title").textContent = data.title;
byId("notice").textContent = data.notice;
byId("code").append(...data.code.split("\n").map((line) => element(line)));
// `#57` in the address opens the page at step 57.
show(parseInt(location.hash.slice(1)) || 0);
