export const tableErrors = {
  "table-empty": ["The table is empty: it has no rows.", "表格是空的，没有任何行。"],
  "table-no-rows": ["The table has no rows of numbers.", "表格中没有数字行。"],
  "table-no-numbers": ["No column of the table holds numbers.", "表格中没有数字列。"],
  "table-one-row": ["The table has only one row. A fit needs at least two.", "表格只有一行，拟合至少需要两行。"],
  "table-one-column": [
    "A fit needs two columns of numbers, x and y, and none is left for one of them.",
    "拟合需要 x 和 y 两列数字，但数字列不够。",
  ],
  "table-workbook": [
    "This is a workbook or a zip file, not text. Copy the cells and paste them here, or save as CSV.",
    "这是工作簿或压缩包，不是文本。请复制单元格后粘贴到这里，或另存为 CSV。",
  ],
  "table-encoding": [
    "Line {0} is garbled: the file is in another encoding. Choose that one (Chinese Excel saves GBK), or save as UTF-8.",
    "第 {0} 行是乱码：文件使用了其他编码。请选择对应的编码（中文版 Excel 保存为 GBK），或另存为 UTF-8。",
  ],
  "table-open-quote": ["A quote opens on line {0} and never closes.", "第 {0} 行的引号没有闭合。"],
  "table-long-row": [
    "Line {0} has {1} cells, but the table has {2} columns. Put quotes around a cell that holds the separator, such as 1,200, or add the missing header.",
    "第 {0} 行有 {1} 个单元格，但表格只有 {2} 列。含分隔符的单元格（如 1,200）请加引号，或补全表头。",
  ],
  "table-ambiguous": [
    "“{1}” on line {0} could be a decimal or grouped thousands. Write thousands with no separator, or give one decimal a fourth place (1.2340).",
    "第 {0} 行的“{1}”既可能是小数，也可能带千位分隔符。请去掉千位分隔符，或把其中一个小数写成四位（1.2340）。",
  ],
  "table-mixed-marks": [
    "One column has a decimal point in “{1}” (line {0}) and a decimal comma in “{3}” (line {2}). Write both the same way.",
    "同一列中，第 {0} 行的“{1}”以点作小数点，第 {2} 行的“{3}”却用逗号。请统一写法。",
  ],
  "table-no-column": ["There is no column “{0}”. The columns are: {1}", "没有“{0}”这一列。现有的列：{1}"],
  "table-text-column": ["Column “{0}” does not hold numbers.", "“{0}”列不是数字。"],
  "table-column-twice": ["Column “{0}” is chosen twice.", "“{0}”列被选了两次。"],
  "table-constant": [
    "Column “{0}” is constant: it is the same in every row, so it has no slope to fit.",
    "“{0}”列是常数，每行都相同，无法拟合斜率。",
  ],
  "table-few-rows": [
    "{0} features need at least {1} rows, and the table has {2}. Choose fewer columns.",
    "{0} 个特征至少需要 {1} 行，而表格只有 {2} 行。请少选几列。",
  ],
  "table-too-big": ["The table is over the limit of {0} MB.", "表格超过了 {0} MB 的上限。"],
  "table-long-line": ["Line {0} is over the limit of {1} MB.", "第 {0} 行超过了 {1} MB 的上限。"],
  "table-too-many-rows": [
    "The table is over the limit of {0} rows for {1} columns.",
    "表格超过了行数上限：{1} 列时最多 {0} 行。",
  ],
  "table-too-many-columns": ["The table is over the limit of {0} columns.", "表格超过了 {0} 列的上限。"],
  "table-too-many-features": [
    "{0} features are over the limit of {1}. Choose fewer columns.",
    "{0} 个特征超过了 {1} 个的上限。请少选几列。",
  ],
} as const;
