import type { English } from "../index.ts";

export const data: English["data"] = {
  chooseFile: "选择文件…",
  encoding: "编码",
  dropHint: "也可以把 CSV 或文本文件拖到演示的任意位置。数据不会离开你的浏览器。",
  dropHere: "松开即可拟合此文件",
  cells: "或粘贴单元格、列表或坐标点",
  example: "面积, 价格\n62, 310\n85, 405",
  fitCells: "拟合这些数据",
  useYourOwn: "使用自己的数据",
  seePreview: "选列与预览",
  allRows: "全部行",
  downloading: "正在下载表格",
  reading: "正在读取表格",
  cancel: "取消",

  y: "预测目标（y）",
  x: "特征（x）",
  clear: "全不选",
  decimal: "小数点符号",
  readAs: "读作 {0}",
  across: "等高线图横轴",
  up: "等高线图纵轴",

  preview: "前几行的读取结果",
  line: "行号",
  and: "、",
  header: "列名取自第 {0} 行。",
  noHeader: "没有表头，各列以序号命名。",
  used: "使用了 {0} 行。",
  oneSkipped: "第 {1} 行因有缺失值被跳过。",
  skipped: "{0} 行因有缺失值被跳过：第 {1} 行。",
  pointsSkipped: "{0} 个点因有缺失值被跳过。",
  onePassed: "第 {0} 行是标题、注释或汇总，已略过。",
  passed: "第 {0} 行是标题、注释或汇总，已略过。",
  strays: "{0} 个单元格不是数字，按缺失值处理：{1}。",
  stray: "第 {1} 行的“{0}”",
  sideways: "表格按横向读取，每行是一个变量。",
  dates: "“{0}”按距 {1} 的天数计算。",
  twoWords: "“{0}”中，“{1}”记作 0，“{2}”记作 1。",
  missingCode: "“{1}”中的 {0} 像是表示缺失的代码，但目前按数字参与拟合。如果确是缺失值，请清空这些单元格。",

  wrongEncoding: "文件不是 {0} 编码的文本。请选择它的编码（中文版 Excel 保存为 GBK），或另存为 UTF-8 的 CSV。",
  unknownEncoding: "浏览器不支持“{0}”这种编码。",
  unreadable: "无法读取文件：{0}",
  unreachable: "无法获取“{0}”。请检查地址，以及其服务器和本页是否允许获取（CORS、CSP）。",
  notServed: "无法获取“{0}”：服务器返回 {1}。",
  oneFile: "一次只能拖入一个文件。",
  noFeature: "请至少勾选一列作为 x。",
  notShown: "新表格的预览在下方，图中仍是原来的内容。",
};

export const shapes: English["shapes"] = {
  upright: "共 {0} 行、{1} 列，以{2}分隔。",
  sideways: "共 {0} 个点、{1} 个变量，按横向读取，每行一个变量。",
  lists: "共 {0} 个点、{1} 个变量，取自括号中的列表。",
};

export const notLast: English["notLast"] = {
  number: "y 取“{0}”，而不是最后一列“{1}”。",
  text: "y 取“{0}”，因为最后一列“{1}”不是数字。",
  constant: "y 取“{0}”，因为最后一列“{1}”每行都相同。",
  counter: "y 取“{0}”，因为最后一列“{1}”只是编号。",
  date: "y 取“{0}”，因为最后一列“{1}”是日期。",
  "two-words": "y 取“{0}”，因为最后一列“{1}”是文字。",
};

export const decimalNames: English["decimalNames"] = {
  point: "点（1,234.5）",
  comma: "逗号（1.234,5）",
};

export const conventions: English["conventions"] = {
  decimalComma: "以逗号作小数点的列：{0}。",
  grouped: "带千位分隔符的列：{0}。",
  currency: "已去掉货币符号的列：{0}。",
  unit: "已去掉单位的列：{0}。",
  percent: "把 12% 读作 12 的列：{0}。",
};

export const delimiterNames: English["delimiterNames"] = {
  ",": "逗号",
  "，": "全角逗号",
  ";": "分号",
  "\t": "制表符",
  " ": "空格",
};

export const encodingNames: English["encodingNames"] = {
  "utf-8": "UTF-8",
  gbk: "GBK（简体中文）",
  big5: "Big5（繁体中文）",
  shift_jis: "Shift JIS（日文）",
  "euc-kr": "EUC-KR（韩文）",
  "windows-1252": "Windows-1252（西欧）",
  "windows-1250": "Windows-1250（中欧）",
  "windows-1251": "Windows-1251（西里尔文）",
  "utf-16le": "UTF-16（Excel 的 Unicode 文本）",
  "utf-16be": "UTF-16 BE",
};

export const editor: English["editor"] = {
  edit: "编辑数据点",
  done: "完成",
  remove: "删除此点",
  surface: "数据点",
  selection: "第 {0} / {1} 点：{2}",
  hint: "点按空白处添加数据点，拖动数据点可移动。",
  keys: "方向键选点，加 Shift 移动；Enter 添加，Delete 删除，Ctrl+Z 撤销。",
  full: "最多只能编辑 {0} 个点。",
  losses: "编辑后只保留图中的点，不含{0}。撤销即可恢复，原文件不会被改动。",
  otherColumns: "其余 {0} 列",
  skippedRows: "跳过的 {0} 行",
  refused: "未作此修改。{0}",
};
