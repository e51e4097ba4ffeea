export const formulaErrors = {
  "formula-too-long": ["A formula can have at most {0} characters.", "公式最多只能有 {0} 个字符。"],
  "formula-too-deep": ["Brackets and powers can nest at most {0} deep.", "括号和乘方最多只能嵌套 {0} 层。"],
  "formula-ends-early": ["Expected a number, a variable or “(” at the end.", "末尾还缺一个数、变量或“(”。"],
  "formula-expected-value": [
    "Expected a number, a variable or “(”, but found “{0}”.",
    "此处应是数、变量或“(”，却是“{0}”。",
  ],
  "formula-expected-operator": ["Expected + − * / or ^, but found “{0}”.", "此处应是 + − * / 或 ^，却是“{0}”。"],
  "formula-unclosed": ["Expected a closing “{0}”.", "此处缺少用来闭合的“{0}”。"],
  "formula-unopened": ["This “{0}” has no opening bracket.", "这个“{0}”没有对应的左括号。"],
  "formula-number": [
    "Expected a finite number such as 2.5 or 1e-3, but found “{0}”.",
    "此处应是 2.5 或 1e-3 这样的有限数，却是“{0}”。",
  ],
  "formula-unknown-name": [
    "“{0}” is unknown. Expected a one-letter variable or a function such as sin, exp, ln or sqrt. For a product, write *.",
    "无法识别“{0}”。此处应是单字母变量，或 sin、exp、ln、sqrt 等函数；相乘请写 *。",
  ],
  "formula-ambiguous": [
    "“{0}” can be read in two ways. Write it as name(argument).",
    "“{0}”有两种读法，请写成“函数名(参数)”的形式。",
  ],
  "formula-one-argument": ["Expected one argument in “{0}”.", "“{0}”应只有一个参数。"],
  "formula-two-arguments": ["Expected two arguments in “{0}”.", "“{0}”应有两个参数。"],
  "formula-no-value": ["“{0}” has no finite value.", "“{0}”没有有限的值。"],
  "formula-no-variable": ["Expected a variable, such as x or θ.", "公式中应有变量，例如 x 或 θ。"],
  "formula-too-many-variables": [
    "Expected at most two variables, but “{0}” is a third.",
    "最多只能有两个变量，“{0}”是第三个。",
  ],
  "formula-undeclared": ["“{0}” is not among the variables listed on the left.", "“{0}”不在左边列出的变量之中。"],
  "formula-subscript": [
    "“{0}” is used both with and without an index. For a power, write x^2; for two variables, x1 and x2.",
    "“{0}”的字母有时带下标，有时不带。乘方请写 x^2，两个变量请写 x1 和 x2。",
  ],
  "formula-equation": [
    "“{0}” is on both sides. Expected a formula, not an equation.",
    "“{0}”出现在等号两边。此处应是公式，而不是方程。",
  ],
  "formula-heading": [
    "Expected a name such as J(θ) or f(x, y) on the left, but found “{0}”.",
    "左边应是 J(θ) 或 f(x, y) 这样的名称，却是“{0}”。",
  ],
} as const;
