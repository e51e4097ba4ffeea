/**
 * Each lesson's words, by its id. Its scene is in www/lessons/lessons.ts.
 *
 * `text` is shown only for the untouched scene, and `task` always. `answer` must be true of every scene that the
 * lesson's `isSolved` accepts.
 */
export const lessons = {
  first: {
    title: "A first descent",
    text: "At θ = 0.5 the slope is −4, so a step with η = 0.1 moves θ right by 0.4. The slope eases near the bottom, and the steps shrink with it. Press play to watch.",
    task: "Which way will θ move from the right of the bottom? Guess, then drag the start there.",
    answer:
      "On this side the slope is positive, so the first step goes left. Every step goes against the slope, which is why both sides lead to the same bottom.",
  },
  crawl: {
    title: "A small η crawls",
    text: "With η = 0.001, each step covers only 0.2% of the way that is left. The run does reach the bottom, but it takes 3,681 steps.",
    task: "How large must η be to arrive in under 100 steps? Guess, then try it.",
    answer:
      "A step is η times the slope, so a larger η covers more of the way each time. While η is small, doubling it roughly halves the number of steps.",
  },
  zigzag: {
    title: "A large η zigzags",
    text: "With η = 0.8, every step overshoots the bottom. Each lands lower than the last, so the zigzag still closes in.",
    task: "Which η lands on the bottom with its very first step? Guess, then try it.",
    answer:
      "On this curve the slope is twice the distance to the bottom, so η = 0.5 lands there from any start. Any further step only confirms that θ has stopped.",
  },
  bounce: {
    title: "At the limit it bounces",
    text: "With η = 1, θ jumps from 0 to 5 and back for ever. The loss is the same on both sides, so code that stops when the loss stops changing would claim success at once.",
    task: "Would a start nearer the bottom end the bouncing? Guess, then drag the start and leave η alone.",
    answer:
      "Only a start at the very bottom stays put. From any other, η = 1 steps twice the distance to the bottom, so θ lands just as high on the far side.",
  },
  diverge: {
    title: "Past the limit it flies off",
    text: "With η = 1.1, each step lands higher, where the slope is steeper still. These are the first 10 steps. Left running, the numbers overflow, which is where NaN comes from.",
    task: "Must overshooting end badly? Find an η that jumps past the bottom but still closes in.",
    answer:
      "Each step multiplies the distance to the bottom by |1 − 2η|. With η between 0.5 and 1, θ still overshoots, but that factor is below 1, so the jumps shrink.",
  },
  "three-rates": {
    title: "Three rates side by side",
    text: "The same start takes 423 steps at η = 0.01 (green), 45 at η = 0.1 (red) and 21 at η = 0.8 (yellow). In the chart of the loss, a steeper line is a faster descent.",
    task: "Which smaller η is exactly as fast as η = 0.8? Guess, then try it.",
    answer:
      "A step with η = 0.2 falls short by as much as one with η = 0.8 overshoots. Both leave 60% of the distance, so from the same start their losses match at every step.",
  },
  "fit-100": {
    title: "Fitting 100 noisy points",
    text: "Now θ is a line's intercept θ₀ and slope θ₁, so every place on the map is a line. Walking downhill swings it onto the points, which are y = 4 + 3x plus noise.",
    task: "Will a bad start change the final line? Guess, then drag the starting line until it slopes down.",
    answer:
      "It ends on the same line, close to y = 4 + 3x. The squared error of a line is a single bowl with one bottom, so the start changes only the way there.",
  },
  "fit-20": {
    title: "Why 20 points take so long",
    text: "Here x runs up to 20, so the loss curves about 600 times more sharply across this valley than along it. The walk along its gentle floor takes 4,035 steps.",
    task: "How far can you raise η to hurry it along? Guess, then raise it until the run flies off.",
    answer:
      "The steep walls cap η at about 0.0139. Above that, each jump across the valley is wider than the last. Below it, the steps along the gentle floor are tiny.",
  },
  "stops-too-soon": {
    title: "A stop rule that stops too soon",
    text: "This run quits at step 0 with a poor line. The slope along θ₀ happens to be zero at this start, and a widely copied stop rule takes that for the bottom.",
    task: "Which stop rule would let the run reach the best line? Guess, then choose it under Stop.",
    answer:
      "Ground can be level in one direction and steep in another, so one small slope proves nothing. At the bottom, every slope is small at once.",
  },
  "local-minimum": {
    title: "A local minimum",
    text: "This run settles in the nearer well, although the other one is deeper. From where it stops, every way is uphill, so it never learns of the better place.",
    task: "How far left must the start be to reach the deeper well? Guess, then drag it there.",
    answer:
      "The hilltop near θ = 0.13 divides the two wells. Descent only feels the slope underfoot, so with small steps, a start to its left rolls into the deeper one.",
  },
  restarts: {
    title: "Restarts find the lowest",
    text: "With many wells, try many starts and keep the best. Each dot is one of 20 random starts, coloured by the well that it reached, and the red run is a winner.",
    task: "Would any one start have done as well? Drag the start until the run misses the lowest well.",
    answer:
      "This run ends in a higher well, and nothing there hints at a lower one. Each extra start is another chance, so restarts improve the odds but promise nothing.",
  },
  saddle: {
    title: "A saddle",
    text: "From this start on the line y = 0, descent slides to the centre and stays, since there is no slope left to follow. Yet the centre is not a minimum.",
    task: "Which way must you nudge the start for the run to escape the centre? Guess, then try it.",
    answer:
      "The centre is a valley along x but a hilltop along y. Off the line y = 0, the slope along y is no longer zero, and it leads away to one of the two real minima.",
  },
  momentum: {
    title: "Momentum in a narrow valley",
    text: "Plain descent (green) zigzags for 123 steps. Momentum (red) keeps a share μ of each step for the next, so crossings cancel and pushes along the floor add up. It needs 48.",
    task: "Is more momentum always faster? Guess, then set μ to 0.9 or more under Method.",
    answer:
      "It is not. With so much of each step kept, the run sails past the bottom and has to swing back. The nearer μ is to 1, the more slowly those swings die away.",
  },
  scaling: {
    title: "Why features need scaling",
    text: "Floor areas run to nearly 150, while the intercept's feature is always 1. An η small enough for one barely moves the other, so 10,000 steps leave the intercept far short.",
    task: "What will scaling the features do to the valley? Guess, then standardise them under Method.",
    answer:
      "The valley becomes a round bowl, equally steep in every direction. One η now suits both the intercept and the slope, and it can be thousands of times larger than before.",
  },
  "mini-batch": {
    title: "Noisy steps with mini-batches",
    text: "Each red step looks at 2 random rows, where each green one reads all 100. The red steps cost a fiftieth as much and head the same way, but they never quite settle.",
    task: "What would calm the red run, short of reading every row? Guess, then try it under Method.",
    answer:
      "Random rows give each step a jolt. More rows per step average the jolts out, and a small or decaying η shrinks them. The two together calm the run most.",
  },
};
