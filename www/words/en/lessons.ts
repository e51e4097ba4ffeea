/** Each lesson's words, by its id. Its scene is in www/lessons/lessons.ts. */
export const lessons = {
  first: {
    title: "A first descent",
    text: "At θ = 0.5 the slope is −4, so a step with η = 0.1 moves θ right by 0.4. The slope eases near the bottom, and the steps shrink with it. Press play, then drag the start somewhere else.",
  },
  crawl: {
    title: "A small η crawls",
    text: "With η = 0.001, each step covers only 0.2% of the way that is left. It gets there, but in 3,681 steps where η = 0.1 needs 45.",
  },
  zigzag: {
    title: "A large η zigzags",
    text: "With η = 0.8, every step overshoots the bottom. Each lands lower than the last, so the zigzag still closes in. Which η would land on the bottom with its very first step?",
  },
  bounce: {
    title: "At the limit it bounces",
    text: "With η = 1, θ jumps from 0 to 5 and back for ever. The loss is the same on both sides, so code that stops when the loss stops changing would claim success after one step.",
  },
  diverge: {
    title: "Past the limit it flies off",
    text: "With η = 1.1, each step lands higher than it began, where the slope is steeper still. These are only the first 10 steps. Left running, the numbers overflow, which is where NaN comes from.",
  },
  "three-rates": {
    title: "Three rates side by side",
    text: "The same start takes 423 steps at η = 0.01 (green), 45 at η = 0.1 (red) and 21 at η = 0.8 (yellow). In the chart of the loss, a steeper line is a faster descent. Press play to race them.",
  },
  "fit-100": {
    title: "Fitting 100 noisy points",
    text: "Now θ has two parts, a line's intercept θ₀ and slope θ₁, so every place on the map is a line through the data. Walking downhill on the map swings that line onto the points. They were made from y = 4 + 3x plus noise.",
  },
  "fit-20": {
    title: "Why 20 points take 4,035 steps",
    text: "x runs up to 20, so the loss curves about 600 times more sharply across this valley than along it. The steep walls cap η at 0.0139. At so small a rate, the walk along the gentle floor takes thousands of steps.",
  },
  "stops-too-soon": {
    title: "A stop rule that stops too soon",
    text: "A widely copied loop stops once any one slope is small. At this start the slope along θ₀ happens to be zero, so it quits at step 0 with a poor line. The rule should wait until every slope is small.",
  },
  "local-minimum": {
    title: "A local minimum",
    text: "Descent only feels the slope underfoot, so it settles in the nearer well and never learns of the deeper one. The strip under the curve shows which well each start leads to. Drag the start over the hill.",
  },
  restarts: {
    title: "Restarts find the lowest",
    text: "With many wells, try many starts and keep the best. Each dot is one of 20 random starts, coloured by the well that it reached, and the red run is a winner. More starts improve the odds, but promise nothing.",
  },
  saddle: {
    title: "A saddle",
    text: "The centre is the lowest point along x but the highest along y. From exactly y = 0, descent slides in and stays, since there is no slope left to follow. Move the start a hair up or down and it escapes.",
  },
  momentum: {
    title: "Momentum in a narrow valley",
    text: "Even near its highest stable η, plain descent (green) spends 123 steps zigzagging. Momentum (red) keeps part of each step for the next, so the crossings cancel and the pushes along the floor add up. It needs only 48.",
  },
  scaling: {
    title: "Why features need scaling",
    text: "These floor areas run to nearly 150, while the intercept's feature is always 1. An η small enough for the one barely moves the other, so 10,000 steps leave the intercept far short. Scale the features, and the valley becomes a round bowl.",
  },
  "mini-batch": {
    title: "Noisy steps with mini-batches",
    text: "Each red step looks at 2 random rows, where each green one reads all 100. The red steps cost a fiftieth as much and head the same way, but they never quite settle. Letting η decay calms them down.",
  },
};
