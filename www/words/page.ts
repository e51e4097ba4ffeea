export const pageWords = {
  title: ["Gradient descent", "梯度下降"],
  intro: [
    "θ is a guess and J is how wrong it is. Each step moves θ downhill by η times the slope.",
    "θ 是猜测值，J 表示它错得多离谱。每一步让 θ 朝下坡移动“η 乘以斜率”那么远。",
  ],
  lessons: ["Lessons", "课程"],
  lesson: ["Lesson", "选择课程"],
  previous: ["Previous", "上一课"],
  next: ["Next", "下一课"],
  otherLanguage: ["中文", "English"],
  dark: ["Dark colours", "深色模式"],
  footer: ["Everything runs in your browser, and no data leaves it.", "一切都在你的浏览器里运行，数据不会外传。"],
} as const;
