export const data = {
  chooseFile: "Choose a file…",
  encoding: "Encoding",
  dropHint: "Or drop a CSV or text file anywhere on the demo. Your data stays in your browser.",
  dropHere: "Drop the file to fit it",
  cells: "Or paste cells, lists or points",
  example: "area, price\n62, 310\n85, 405",
  fitCells: "Fit these cells",
  useYourOwn: "Use your own data",
  seePreview: "Columns and preview",
  allRows: "all rows",
  downloading: "Downloading the table",
  reading: "Reading the table",
  cancel: "Cancel",

  y: "Predict (y)",
  x: "From (x)",
  clear: "Untick all",
  decimal: "Decimal mark",
  readAs: "Read it as {0}",
  across: "Map, across",
  up: "Map, up",

  preview: "The first rows, as they were read",
  line: "Line",
  and: ", ",
  header: "The names come from line {0}.",
  noHeader: "There is no header, so the columns are numbered.",
  used: "{0} rows used.",
  oneSkipped: "Line {1} is skipped for a missing number.",
  skipped: "{0} rows are skipped for a missing number: lines {1}.",
  pointsSkipped: "Points skipped for a missing number: {0}.",
  onePassed: "Line {0} is passed over as a title, note or summary.",
  passed: "Lines {0} are passed over as titles, notes or summaries.",
  strays: "Cells that are not numbers count as missing ({0}): {1}.",
  stray: "“{0}” on line {1}",
  sideways: "The table is read sideways, with a variable on each line.",
  dates: "“{0}” counts the days since {1}.",
  twoWords: "In “{0}”, {1} is 0 and {2} is 1.",
  missingCode:
    "{0} in “{1}” looks like a code for “missing”, but is fitted as a number. If it is one, empty those cells.",

  wrongEncoding: "The file is not {0} text. Choose its encoding (Chinese Excel saves GBK), or save it as CSV in UTF-8.",
  unknownEncoding: "“{0}” is not an encoding that this browser knows.",
  unreadable: "The file could not be read: {0}",
  unreachable: "“{0}” could not be fetched. Check the address, and that its server and this page allow it (CORS, CSP).",
  notServed: "“{0}” could not be fetched: the server answered {1}.",
  oneFile: "Drop one file at a time.",
  noFeature: "Tick at least one column for x.",
  notShown: "The new table is previewed below, and the pictures still show what they did.",
};

export const shapes = {
  upright: "Rows: {0}. Columns: {1}, separated by {2}.",
  sideways: "Points: {0}. Variables: {1}, read sideways with one on each line.",
  lists: "Points: {0}. Variables: {1}, read from the lists in brackets.",
};

/** Why {0} is y, and not the last column {1}, under that column's kind. */
export const notLast = {
  number: "y is “{0}”, not the last column, “{1}”.",
  text: "y is “{0}”, since the last column, “{1}”, does not hold numbers.",
  constant: "y is “{0}”, since the last column, “{1}”, is the same in every row.",
  counter: "y is “{0}”, since the last column, “{1}”, only labels the rows.",
  date: "y is “{0}”, since the last column, “{1}”, holds dates.",
  "two-words": "y is “{0}”, since the last column, “{1}”, holds words.",
};

export const decimalNames = {
  point: "Point (1,234.5)",
  comma: "Comma (1.234,5)",
};

/** {0} is the columns that it applies to. */
export const conventions = {
  decimalComma: "A comma is the decimal mark in: {0}.",
  grouped: "Thousands are grouped in: {0}.",
  currency: "Currency signs are left off in: {0}.",
  unit: "Units are left off in: {0}.",
  percent: "12% is read as 12 in: {0}.",
};

export const delimiterNames = {
  ",": "commas",
  "，": "full-width commas",
  ";": "semicolons",
  "\t": "tabs",
  " ": "spaces",
};

/** Under the labels that TextDecoder knows. */
export const encodingNames = {
  "utf-8": "UTF-8",
  gbk: "GBK (Simplified Chinese)",
  big5: "Big5 (Traditional Chinese)",
  shift_jis: "Shift JIS (Japanese)",
  "euc-kr": "EUC-KR (Korean)",
  "windows-1252": "Windows-1252 (Western)",
  "windows-1250": "Windows-1250 (Central European)",
  "windows-1251": "Windows-1251 (Cyrillic)",
  "utf-16le": "UTF-16 (Excel's Unicode text)",
  "utf-16be": "UTF-16 BE",
};

export const editor = {
  edit: "Edit points",
  done: "Done",
  remove: "Remove point",
  surface: "The data's points",
  selection: "{0} of {1}: {2}",
  hint: "Press an empty spot to add a point. Drag a point to move it.",
  keys: "Arrow keys choose a point, and with Shift move it. Enter adds, Delete removes, and Ctrl+Z undoes.",
  full: "No more than {0} points can be edited.",
  losses:
    "An edit keeps only the points shown, and leaves out {0}. Undo brings them back, and your file is never changed.",
  otherColumns: "the other columns ({0})",
  skippedRows: "the skipped rows ({0})",
  refused: "That edit was not made. {0}",
};
