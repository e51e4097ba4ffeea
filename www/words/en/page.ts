export const page = {
  title: "Gradient descent",
  intro: "θ is a guess and J is how wrong it is. Each step moves θ downhill by the slope times η, the learning rate.",
  lessons: "Lessons",
  lesson: "Lesson",
  previous: "Previous",
  next: "Next",
  restore: "Restore this lesson's scene",
  left: "You have moved on to a scene of your own, which this lesson does not describe.",
  dark: "Dark colours",
  footer: "Everything runs in your browser, and no data leaves it.",
};
