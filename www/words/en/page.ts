/** The four ways in. `short` is for a narrow screen, and `hint` stands above the pictures. */
export const ways = {
  parabola: {
    name: "Parabola",
    short: "Parabola",
    hint: "θ is a guess and J is how wrong it is. Each step moves θ downhill by the slope times η.",
  },
  line: {
    name: "Fit a line",
    short: "Fit a line",
    hint: "Every place on the map is one line through the data. Drag either.",
  },
  formula: { name: "Any formula", short: "Formula", hint: "Type a loss in one or two variables." },
  data: {
    name: "Your data",
    short: "Your data",
    hint: "These flats are made up. Drop a file here, or paste cells, to fit your own.",
  },
};

export const page = {
  ways: "What to descend",
  dark: "Dark colours",
  formula: "The loss, as a formula",
  examples: "Examples",
  sample: "Data set",
  edited: "Edited points",
  settings: "Settings",
  more: "More settings",
  start: "Start",
  data: "Data",
  method: "Method",
  stop: "Stop",
  numbers: "Numbers",
  close: "Close",
  lossAndGradient: "The loss and its gradient",
};

export const guide = {
  lessons: "Lessons",
  lesson: "Lesson",
  back: "Back",
  next: "Next",
  finish: "Finish",
  reset: "Reset",
  showMe: "Show me",
  solved: "That is it.",
  varied: "You have changed the scene. Reset brings back the lesson's own, and its numbers.",
  replaced: "You have moved on to a scene of your own, which this lesson does not describe.",
};
