import type { Fault } from "../../../build/wasm/descent.js";

/** Why an input was refused, by cause. The blanks are the refusal's details. */
export const refusals: Record<Fault, string> = {
  // Options
  "unknown-option": "There is no such option.",
  "unknown-choice": "“{0}” is not one of: {1}.",
  "not-one-value": "Expected one value, not a list.",
  "not-a-number": "“{0}” is not a finite number. Write one like 0.5, 1e-3 or 5/18.",
  "not-above-zero": "It must be above 0, but is {0}.",
  negative: "It must be 0 or more, but is {0}.",
  "not-a-fraction": "It must be at least 0 and below 1, but is {0}.",
  "not-whole": "It must be a whole number from {1} to {2}, but is {0}.",
  "wrong-count": "Expected {0} number(s), but found {1}.",
  "alpha-is-not-the-rate": "It is RMSProp's smoothing, and no optimizer is named. The learning rate is called eta.",
  "needs-data": "It applies only to a fit of data, and this loss has no data.",
  "only-in-compare": "It applies only to one of the runs in “compare”.",
  "bad-range": "Expected “fit”, or a low and a higher end for one or both axes.",
  "bad-pair": "Expected two different components of θ, from 0 to {0}.",
  conflict: "It cannot be used together with this {0}.",
  "too-many-runs": "At most {0} runs can be added.",
  "different-objective": "The runs must share one loss and one data set.",
  "start-undefined": "The formula or its slope is undefined at {0}.",
  "start-overflows": "The loss at {0} is too large to compute.",
  "step-not-finite": "The step overflows or leaves the formula's domain.",
  "no-gradient-at-zero": "This rule needs the gradient at θ = 0, where there is none.",
  "history-too-long": "With {0} parameters, the most is {1}.",
  "batch-too-large": "With up to {0} steps, the most is {1} rows.",
  "too-many-restarts": "With up to {0} steps, the most is {1}.",
  "too-many-cells": "With up to {0} steps, the most is {1} cells.",
  "too-much-work": "With a loss this long to compute, the most is {0}.",
  "no-complete-row": "No row has a number in every chosen column.",
  "extreme-numbers": "A column's numbers are beyond 1e100, or differ by under 1e-100.",

  // Formulas
  "formula-too-long": "A formula can have at most {0} characters.",
  "formula-too-deep": "Brackets and powers can nest at most {0} deep.",
  "formula-ends-early": "Expected a number, a variable or “(” at the end.",
  "formula-expected-value": "Expected a number, a variable or “(”, but found “{0}”.",
  "formula-expected-operator": "Expected + − * / or ^, but found “{0}”.",
  "formula-unclosed": "Expected a closing “{0}”.",
  "formula-unopened": "This “{0}” has no opening bracket.",
  "formula-number": "Expected a finite number such as 2.5 or 1e-3, but found “{0}”.",
  "formula-unknown-name":
    "“{0}” is unknown. Expected a one-letter variable or a function such as sin, exp, ln or sqrt. For a product, write *.",
  "formula-ambiguous": "“{0}” can be read in two ways. Write it as name(argument).",
  "formula-one-argument": "Expected one argument in “{0}”.",
  "formula-two-arguments": "Expected two arguments in “{0}”.",
  "formula-no-value": "“{0}” has no finite value.",
  "formula-no-variable": "Expected a variable, such as x or θ.",
  "formula-too-many-variables": "Expected at most two variables, but “{0}” is a third.",
  "formula-undeclared": "“{0}” is not among the variables listed on the left.",
  "formula-subscript":
    "“{0}” is used both with and without an index. For a power, write x^2; for two variables, x1 and x2.",
  "formula-equation": "“{0}” is on both sides. Expected a formula, not an equation.",
  "formula-heading": "Expected a name such as J(θ) or f(x, y) on the left, but found “{0}”.",

  // Tables
  "table-empty": "The table is empty: it has no rows.",
  "table-no-rows": "The table has no rows of numbers.",
  "table-no-numbers": "No column of the table holds numbers.",
  "table-one-row": "The table has only one row. A fit needs at least two.",
  "table-one-column": "A fit needs two columns of numbers, x and y, and none is left for one of them.",
  "table-workbook": "This is a workbook or a zip file, not text. Copy the cells and paste them here, or save as CSV.",
  "table-encoding":
    "Line {0} is garbled: the file is in another encoding. Choose that one (Chinese Excel saves GBK), or save as UTF-8.",
  "table-open-quote": "A quote opens on line {0} and never closes.",
  "table-long-row":
    "Line {0} has {1} cells, but the table has {2} columns. Put quotes around a cell that holds the separator, such as 1,200, or add the missing header.",
  "table-ambiguous":
    "“{1}” on line {0} is {2} if the decimal mark is a point, and {3} if it is a comma. Choose which it is.",
  "table-mixed-units": "One column has “{1}” on line {0} and “{3}” on line {2}. Write all of it in the same unit.",
  "table-date-order":
    "The dates do not show which number is the day, as in “{1}” on line {0}. Write the year first, as in 2024-01-31.",
  "table-uneven-lists":
    "The lists differ in length: {1} values on line {0}, and {3} on line {2}. Every point needs a value for each variable.",
  "table-abridged": "Near line {0}, some values are left out as “...”. Paste all of them.",
  "table-long-lists": "Lists in brackets are read up to {0} MB. Save longer data as CSV.",
  "table-mixed-marks":
    "One column has a decimal point in “{1}” (line {0}) and a decimal comma in “{3}” (line {2}). Write both the same way.",
  "table-no-column": "There is no column “{0}”. The columns are: {1}",
  "table-text-column": "Column “{0}” does not hold numbers.",
  "table-column-twice": "Column “{0}” is chosen twice.",
  "table-constant": "Column “{0}” is constant: it is the same in every row, so it has no slope to fit.",
  "table-few-rows": "{0} features need at least {1} rows, and the table has {2}. Choose fewer columns.",
  "table-too-big": "The table is over the limit of {0} MB.",
  "table-long-line": "Line {0} is over the limit of {1} MB.",
  "table-too-many-rows": "The table is over the limit of {0} rows for {1} columns.",
  "table-too-many-columns": "The table is over the limit of {0} columns.",
  "table-too-many-features": "{0} features are over the limit of {1}. Choose fewer columns.",
};
