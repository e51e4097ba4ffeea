export const pageWords = {
  title: ["Gradient descent", "梯度下降"],
  intro: [
    "θ is a guess and J is how wrong it is. Each step moves θ downhill by the slope times η, the learning rate.",
    "θ 是猜测值，损失 J 衡量它的误差。θ 每一步都往下坡走，步长等于斜率乘以学习率 η。",
  ],
  lessons: ["Lessons", "课程"],
  lesson: ["Lesson", "选择课程"],
  previous: ["Previous", "上一课"],
  next: ["Next", "下一课"],
  restore: ["Restore this lesson's scene", "恢复本课的场景"],
  left: [
    "You have moved on to a scene of your own, which this lesson does not describe.",
    "你已经换成了自己的场景，本课的讲解不再适用。",
  ],
  otherLanguage: ["中文", "English"],
  dark: ["Dark colours", "深色模式"],
  footer: ["Everything runs in your browser, and no data leaves it.", "所有计算都在你的浏览器中完成，数据不会外传。"],
} as const;
