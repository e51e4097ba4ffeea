import type { English } from "../index.ts";

export const ways: English["ways"] = {
  parabola: {
    name: "抛物线",
    short: "抛物线",
    hint: "θ 是猜测值，损失 J 衡量它的误差。θ 每一步都往下坡走，步长等于斜率乘以 η。",
  },
  line: { name: "拟合直线", short: "拟合直线", hint: "地形图上的每个位置都对应一条直线。两边都可以拖动。" },
  formula: { name: "任意公式", short: "公式", hint: "输入含一个或两个变量的损失函数。" },
  data: {
    name: "你的数据",
    short: "你的数据",
    hint: "这些房源是虚构的。把文件拖到这里或粘贴单元格，即可拟合你的数据。",
  },
};

export const page: English["page"] = {
  ways: "选择问题",
  dark: "深色模式",
  formula: "损失函数的公式",
  examples: "示例",
  sample: "数据集",
  edited: "编辑过的点",
  settings: "设置",
  more: "更多设置",
  start: "起点",
  data: "数据",
  method: "方法",
  stop: "停止",
  numbers: "数值",
  close: "关闭",
  lossAndGradient: "损失函数及其梯度",
};

export const guide: English["guide"] = {
  lessons: "课程",
  lesson: "选择课程",
  back: "上一课",
  next: "下一课",
  finish: "完成",
  reset: "重置",
  showMe: "看答案",
  solved: "就是这样。",
  varied: "你改动了场景。点“重置”可以恢复本课的场景和其中的数字。",
  replaced: "你已经换成了自己的场景，本课的讲解不再适用。",
};
