// The search tree on a canvas. Only what is in view is drawn, so a large tree stays smooth.

const NODE_WIDTH = 30, REJECTION_WIDTH = 13, MARGIN = 20;

// Gives each step its node, and each node its place: leaves side by side, parents above them.
function growTree(steps) {
  const nodes = [];
  let current = null;
  steps.forEach((step, index) => {
    if (["start", "choose", "reject"].includes(step.kind)) {
      const parent = step.kind === "start" ? null : current;
      step.node = {
        parent, children: [], depth: parent ? parent.depth + 1 : 0, born: index,
        rejected: step.kind === "reject", text: step.label.split(" ").pop().slice(0, 3),
      };
      nodes.push(step.node);
      parent?.children.push(step.node);
      if (!step.node.rejected) current = step.node;
    } else if (step.kind === "undo") {
      step.node = current = current.parent;
    } else {
      step.node = current;
      if (step.kind !== "stop") current.outcome = { kind: step.kind, at: index };
    }
  });
  let width = 0;
  for (const leaf of nodes.filter((node) => !node.children.length)) {
    const room = leaf.rejected ? REJECTION_WIDTH : NODE_WIDTH;
    leaf.x = width + room / 2;
    width += room;
  }
  for (const node of [...nodes].reverse()) {
    const [first, last] = [node.children[0], node.children.at(-1)];
    node.x ??= (first.x + last.x) / 2;
    [node.from, node.to] = first ? [first.from, last.to] : [node.x, node.x];
  }
  return { nodes, width, depth: nodes.reduce((deepest, node) => Math.max(deepest, node.depth), 1) };
}

class TreeView {
  constructor(canvas, steps, onPick) {
    Object.assign(this, growTree(steps), { canvas, steps, now: 0, pan: { x: 0, y: 0 } });
    this.whole = this.width < 2 * canvas.clientWidth;
    let pressed = null;
    canvas.onpointerdown = (event) => (pressed = { x: event.clientX, y: event.clientY, pan: this.pan });
    canvas.onpointermove = (event) => {
      if (!pressed || !event.buttons) return;
      const [dx, dy] = [event.clientX - pressed.x, event.clientY - pressed.y];
      pressed.dragged ||= Math.hypot(dx, dy) > 5;
      if (!pressed.dragged || this.whole) return;
      this.pan = { x: pressed.pan.x + dx, y: pressed.pan.y + dy };
      this.draw();
    };
    canvas.onclick = (event) => {
      const box = canvas.getBoundingClientRect();
      const node = !pressed?.dragged && this.nodeNear(event.clientX - box.left, event.clientY - box.top);
      pressed = null;
      if (node) onPick(node.born);
    };
    new ResizeObserver(() => this.draw()).observe(canvas);
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.draw());
  }

  show(now) {
    Object.assign(this, { now, pan: { x: 0, y: 0 } });
    this.draw();
  }

  // Either the whole tree fits, or the view follows the current node at full size.
  aim() {
    const [across, down] = [this.canvas.clientWidth, this.canvas.clientHeight].map((size) => size - 2 * MARGIN);
    const focus = this.steps[this.now].node;
    const anchor = focus.rejected ? focus.parent : focus;
    this.across = across;
    this.scale = this.whole ? Math.min(across / this.width, 3) : 1;
    this.level = Math.min(Math.max(down / this.depth, this.whole ? 0 : 34), 130);
    const offset = (room, size, wanted) =>
      size <= room ? (room - size) / 2 : Math.min(0, Math.max(room - size, room / 2 - wanted));
    // Stay on the parent during a run of rejections, unless they are out of sight from there.
    const x = Math.abs(focus.x - anchor.x) < across / 2 ? anchor.x : focus.x;
    this.left = MARGIN + this.pan.x + offset(across, this.width * this.scale, x * this.scale);
    this.top = MARGIN + this.pan.y + offset(down, this.depth * this.level, anchor.depth * this.level);
  }

  // A node stays in view for as long as any of its subtree is, so the path is always visible.
  place(node) {
    const [from, x, to] = [node.from, node.x, node.to].map((x) => this.left + x * this.scale);
    const inView = Math.max(MARGIN, Math.min(x, this.across + MARGIN));
    return [Math.max(from, Math.min(inView, to)), this.top + node.depth * this.level];
  }

  // Rejections are left out when they would be a blur. Later nodes show faintly, as a map.
  isShown(node) {
    return !node.rejected || (node.born <= this.now && this.scale * REJECTION_WIDTH > 2);
  }

  nodeNear(x, y) {
    let [best, nearest] = [null, 20];
    for (const node of this.nodes.filter((node) => this.isShown(node))) {
      const [nodeX, nodeY] = this.place(node);
      const distance = Math.hypot(nodeX - x, nodeY - y);
      if (distance < nearest) [best, nearest] = [node, distance];
    }
    return best;
  }

  draw() {
    const { canvas } = this;
    if (!this.nodes.length) return;
    canvas.width = canvas.clientWidth * devicePixelRatio;
    canvas.height = canvas.clientHeight * devicePixelRatio;
    const pen = canvas.getContext("2d");
    pen.scale(devicePixelRatio, devicePixelRatio);
    this.aim();
    const style = getComputedStyle(canvas);
    const colours = {};
    for (const name of ["line", "edge", "card", "choose", "reject", "solution", "dead"]) {
      colours[name] = style.getPropertyValue(`--${name}`);
    }
    const path = new Set();
    for (let node = this.steps[this.now].node; node; node = node.parent) path.add(node);
    const colourOf = (node) => {
      if (node.born > this.now) return colours.line;
      if (node.rejected) return colours.reject;
      if (node.outcome?.at <= this.now) return node.outcome.kind === "solution" ? colours.solution : colours.dead;
      return path.has(node) ? colours.choose : colours.edge;
    };
    const [from, to] = [-200, this.across + 200].map((x) => (x - this.left) / this.scale);
    const inView = this.nodes.filter((node) => node.to > from && node.from < to && this.isShown(node));
    for (const node of inView) this.drawEdge(pen, node, colourOf(node), path.has(node));
    for (const node of inView) this.drawNode(pen, node, colourOf(node), colours.card, path.has(node));
  }

  drawEdge(pen, node, colour, onPath) {
    if (!node.parent) return;
    Object.assign(pen, { strokeStyle: colour, lineWidth: onPath ? 2.5 : 1, globalAlpha: node.rejected && !onPath ? 0.3 : 1 });
    pen.beginPath();
    pen.moveTo(...this.place(node.parent));
    pen.lineTo(...this.place(node));
    pen.stroke();
  }

  drawNode(pen, node, colour, paper, onPath) {
    const [x, y] = this.place(node);
    const stands = onPath || (node.outcome?.kind === "solution" && node.outcome.at <= this.now);
    const radius = Math.max(Math.min(11, 13 * this.scale, this.level / 2.5), stands ? 3.5 : 1.2);
    Object.assign(pen, { strokeStyle: colour, fillStyle: colour, globalAlpha: 1, lineWidth: onPath ? 3 : 1.5 });
    pen.beginPath();
    if (node.rejected) {
      const arm = radius * (onPath ? 0.55 : 0.33);
      for (const side of [-1, 1]) {
        pen.moveTo(x - arm, y - side * arm);
        pen.lineTo(x + arm, y + side * arm);
      }
      return pen.stroke();
    }
    pen.arc(x, y, radius, 0, 2 * Math.PI);
    pen.fill();
    if (radius < 7 || node.born > this.now) return;
    Object.assign(pen, { fillStyle: paper, font: "bold 11px system-ui, sans-serif", textAlign: "center", textBaseline: "middle" });
    pen.fillText(node.text, x, y + 0.5);
  }
}
