/**
 * Where the best moves lead from the start: solid if they reach the goal, and dotted, as far as
 * anything has been learned, if not.
 * @type {import("./scene.js").Layer}
 */
export function drawRoute(pen, { geometry, world, table, palette }) {
  const { states, steps } = table.route;
  const width = Math.max(geometry.ratio * 2, geometry.cell * 0.075);
  pen.beginPath();
  pen.moveTo(...geometry.centre(states[0]));
  for (let i = 1; i < states.length; i++) {
    if (steps === undefined && !world.any(table.values, states[i - 1])) break;
    // Picking up a key ends the line in one pane, and carries it on in another.
    const { x, y, layer } = world.place(states[i]);
    const before = world.place(states[i - 1]).layer;
    if (states[i] === states[0] && i > 2) break; // put back by a cliff
    pen.lineTo(...geometry.centre(world.state(x, y, before)));
    if (layer !== before) pen.moveTo(...geometry.centre(states[i]));
  }
  pen.setLineDash(steps === undefined ? [0, width * 1.8] : []);
  pen.strokeStyle = palette.route;
  pen.globalAlpha = 0.75;
  pen.lineWidth = width;
  pen.stroke();
}
