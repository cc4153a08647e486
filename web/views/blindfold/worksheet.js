// The blindfold lesson on paper: a page for the learner, and a key for whoever plays the maze.

import { html } from "lit";
import { plural, signed } from "../../format.js";
import { blankChart, cellName, paperGrid, tenths } from "./drawings.js";
import styles from "./worksheet.css";

/** @import {Run} from "../../model/run.js" */

/**
 * @typedef {object} Key From rlcore's `worksheet` report.
 * @property {number[]} route The states of a shortest one.
 * @property {number[]} values The best value at each of those, but the star.
 * @property {{state: number, values: number[], best: number[]}[]} cells
 */

const QUESTIONS = [
  "Which move was the first to get a positive value, and in which episode?",
  "In which direction did the good news spread through your table? Why?",
  "Did the die ever help you? What could go wrong without it?",
];

/**
 * @param {Run} run
 * @param {Key} key
 */
export const worksheet = (run, key) =>
  html`<style>${styles}</style>${learnerPage(run)}${keyPage(run, key)}`;

/** @param {Run} run */
const rewards = ({ settings }) => [
  signed(Number(settings["step-reward"])),
  signed(Number(settings["goal-reward"])),
];

/** @param {Run} run */
function learnerPage(run) {
  const [step, goal] = rewards(run);
  const start = cellName(run.world, run.world.tiles.indexOf("S"));
  return html`<section>
    <header><h1>Blindfold: be the robot</h1><span class="name">Name</span></header>
    <p>
      Your partner holds a hidden maze with a star in it. The grid below is your <b>Q-table</b>:
      each cell has one wedge for each move. A blank wedge counts as 0. Use a pencil, and start
      each episode at <b>${start}</b>.
    </p>
    <ol>
      <li>
        <b>Roll the die.</b> On 2 to 6, pick the move with the highest value in your cell (any of
        them, in a tie). On a 1, roll again for a random move: 1 up, 2 right, 3 down, 4 left, and
        on 5 or 6 roll once more.
      </li>
      <li>
        <b>Say your move.</b> Your partner answers “wall” (reward ${step}, stay where you are),
        “step” (${step}, move one cell) or “star” (${goal}, the episode is over).
      </li>
      <li>
        <b>Write the new value</b> in the wedge you just used, to one decimal place:
        <span class="rule">new = reward + ${run.settings.gamma} × best</span>
        Here <i>best</i> is the highest value in the cell where you are now. At the star it is 0.
      </li>
      <li><b>At the star,</b> draw a bar for the moves you made. Keep your table and start again.</li>
    </ol>
    <div class="figures">${paperGrid(run.world)}${blankChart(run.episodes)}</div>
    <ol class="questions">${QUESTIONS.map((question) => html`<li>${question}</li>`)}</ol>
  </section>`;
}

/**
 * @param {Run} run
 * @param {Key} key
 */
function keyPage(run, key) {
  const { world, settings } = run;
  const [step, goal] = rewards(run);
  const names = key.route.map((state) => cellName(world, state));
  const answers = [
    `A move onto the star, such as the one from ${names.at(-2)}. It gets ${goal} at the end of the first episode.`,
    `Backwards, from the star towards the start, by about one cell in each episode. A move only looks one cell ahead. Along the route, the values end up as ${key.values.map(tenths).reverse().join(", ")}.`,
    "Answers vary. A random move can find a shorter route. Without the die, a learner keeps to the first route that looks good.",
  ];
  return html`<section>
    <header><h1>Teacher’s key</h1><span>Seed ${settings.seed} · keep this page hidden</span></header>
    <p>
      Whoever plays the maze keeps a finger on the learner’s cell, and gives nothing away but
      <b>“wall”</b> (${step}, for a dark cell or the edge), <b>“step”</b> (${step}) or
      <b>“star”</b> (${goal}). Each pair needs a die, a pencil and a rubber.
    </p>
    <div class="figures key">${paperGrid(world, key)}</div>
    <p>
      The numbers are the exact values that the table is heading for, with each cell’s best in
      bold. After ${plural(run.episodes, "episode")}, expect those near the star to match, and others
      to be blank or still out of date. A shortest route takes
      <b>${plural(key.route.length - 1, "step")}</b>: ${names.join(", ")}.
    </p>
    <ol>
      ${QUESTIONS.map((question, index) => html`<li><b>${question}</b> ${answers[index]}</li>`)}
    </ol>
  </section>`;
}
