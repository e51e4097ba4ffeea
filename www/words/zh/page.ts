import type { English } from "../index.ts";

export const page: English["page"] = {
  title: "梯度下降",
  intro: "θ 是猜测值，损失 J 衡量它的误差。θ 每一步都往下坡走，步长等于斜率乘以学习率 η。",
  lessons: "课程",
  lesson: "选择课程",
  previous: "上一课",
  next: "下一课",
  restore: "恢复本课的场景",
  left: "你已经换成了自己的场景，本课的讲解不再适用。",
  dark: "深色模式",
  footer: "所有计算都在你的浏览器中完成，数据不会外传。",
};
