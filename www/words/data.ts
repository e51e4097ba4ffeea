import type { Phrase } from "./say.ts";

export const dataWords = {
  chooseFile: ["Choose a file…", "选择文件…"],
  encoding: ["Encoding", "编码"],
  dropHint: [
    "Or drop a CSV or text file anywhere on the demo. Your data stays in your browser.",
    "也可以把 CSV 或文本文件拖到演示的任意位置。数据不会离开你的浏览器。",
  ],
  dropHere: ["Drop the file to fit it", "松开即可拟合此文件"],
  cells: ["Or paste cells from a spreadsheet", "或粘贴电子表格中的单元格"],
  example: ["area, price\n62, 310\n85, 405", "面积, 价格\n62, 310\n85, 405"],
  fitCells: ["Fit these cells", "拟合这些数据"],
  useYourOwn: ["Use your own data", "使用自己的数据"],
  seePreview: ["Columns and preview", "选列与预览"],
  allRows: ["all rows", "全部行"],
  downloading: ["Downloading the table", "正在下载表格"],
  reading: ["Reading the table", "正在读取表格"],
  cancel: ["Cancel", "取消"],

  y: ["Predict (y)", "预测目标（y）"],
  x: ["From (x)", "特征（x）"],
  clear: ["Untick all", "全不选"],
  across: ["Map, across", "等高线图横轴"],
  up: ["Map, up", "等高线图纵轴"],

  preview: ["The first rows, as they were read", "前几行的读取结果"],
  line: ["Line", "行号"],
  and: [", ", "、"],
  shape: ["Rows: {0}. Columns: {1}, separated by {2}.", "共 {0} 行、{1} 列，以{2}分隔。"],
  header: ["The names come from line {0}.", "列名取自第 {0} 行。"],
  noHeader: ["There is no header, so the columns are numbered.", "没有表头，各列以序号命名。"],
  used: ["{0} rows used.", "使用了 {0} 行。"],
  oneSkipped: ["Line {1} is skipped for a missing number.", "第 {1} 行因有缺失值被跳过。"],
  skipped: ["{0} rows are skipped for a missing number: lines {1}.", "{0} 行因有缺失值被跳过：第 {1} 行。"],
  onePassed: ["Line {0} is passed over as a title, note or total.", "第 {0} 行是标题、注释或合计，已略过。"],
  passed: ["Lines {0} are passed over as titles, notes or totals.", "第 {0} 行是标题、注释或合计，已略过。"],
  strays: ["Cells that are not numbers count as missing ({0}): {1}.", "{0} 个单元格不是数字，按缺失值处理：{1}。"],
  stray: ["“{0}” on line {1}", "第 {1} 行的“{0}”"],

  wrongEncoding: [
    "The file is not {0} text. Choose its encoding (Chinese Excel saves GBK), or save it as CSV in UTF-8.",
    "文件不是 {0} 编码的文本。请选择它的编码（中文版 Excel 保存为 GBK），或另存为 UTF-8 的 CSV。",
  ],
  unknownEncoding: ["“{0}” is not an encoding that this browser knows.", "浏览器不支持“{0}”这种编码。"],
  unreadable: ["The file could not be read: {0}", "无法读取文件：{0}"],
  unreachable: [
    "“{0}” could not be fetched. Check the address, and that its server and this page allow it (CORS, CSP).",
    "无法获取“{0}”。请检查地址，以及其服务器和本页是否允许获取（CORS、CSP）。",
  ],
  notServed: ["“{0}” could not be fetched: the server answered {1}.", "无法获取“{0}”：服务器返回 {1}。"],
  oneFile: ["Drop one file at a time.", "一次只能拖入一个文件。"],
  noFeature: ["Tick at least one column for x.", "请至少勾选一列作为 x。"],
  notShown: [
    "The new table is previewed below, and the pictures still show what they did.",
    "新表格的预览在下方，图中仍是原来的内容。",
  ],
} as const;

/** {0} is the columns that it applies to. */
export const conventionWords = {
  decimalComma: ["A comma is the decimal mark in: {0}.", "以逗号作小数点的列：{0}。"],
  grouped: ["Thousands are grouped in: {0}.", "带千位分隔符的列：{0}。"],
  currency: ["Currency signs are left off in: {0}.", "已去掉货币符号的列：{0}。"],
  percent: ["12% is read as 12 in: {0}.", "把 12% 读作 12 的列：{0}。"],
} as const;

export const delimiterNames: Record<string, Phrase> = {
  ",": ["commas", "逗号"],
  "，": ["full-width commas", "全角逗号"],
  ";": ["semicolons", "分号"],
  "\t": ["tabs", "制表符"],
  " ": ["spaces", "空格"],
};

/** Under the labels that TextDecoder knows. */
export const encodingNames = {
  "utf-8": ["UTF-8", "UTF-8"],
  gbk: ["GBK (Simplified Chinese)", "GBK（简体中文）"],
  big5: ["Big5 (Traditional Chinese)", "Big5（繁体中文）"],
  shift_jis: ["Shift JIS (Japanese)", "Shift JIS（日文）"],
  "euc-kr": ["EUC-KR (Korean)", "EUC-KR（韩文）"],
  "windows-1252": ["Windows-1252 (Western)", "Windows-1252（西欧）"],
  "windows-1250": ["Windows-1250 (Central European)", "Windows-1250（中欧）"],
  "windows-1251": ["Windows-1251 (Cyrillic)", "Windows-1251（西里尔文）"],
  "utf-16le": ["UTF-16 (Excel's Unicode text)", "UTF-16（Excel 的 Unicode 文本）"],
  "utf-16be": ["UTF-16 BE", "UTF-16 BE"],
} as const;

export const editWords = {
  edit: ["Edit points", "编辑数据点"],
  done: ["Done", "完成"],
  remove: ["Remove point", "删除此点"],
  undo: ["Undo", "撤销"],
  surface: ["The data's points", "数据点"],
  selection: ["{0} of {1}: {2}", "第 {0} / {1} 点：{2}"],
  hint: ["Press an empty spot to add a point. Drag a point to move it.", "点按空白处添加数据点，拖动数据点可移动。"],
  keys: [
    "Arrow keys choose a point, and with Shift move it. Enter adds, Delete removes, and Ctrl+Z undoes.",
    "方向键选点，加 Shift 移动；Enter 添加，Delete 删除，Ctrl+Z 撤销。",
  ],
  full: ["No more than {0} points can be edited.", "最多只能编辑 {0} 个点。"],
  losses: [
    "An edit keeps only the points shown, and leaves out {0}. Undo brings them back, and your file is never changed.",
    "编辑后只保留图中的点，不含{0}。撤销即可恢复，原文件不会被改动。",
  ],
  otherColumns: ["the other columns ({0})", "其余 {0} 列"],
  skippedRows: ["the skipped rows ({0})", "跳过的 {0} 行"],
  refused: ["That edit was not made. {0}", "未作此修改。{0}"],
} as const;
