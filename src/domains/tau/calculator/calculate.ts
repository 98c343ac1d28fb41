import { roundCents } from '../rounding.ts';
import { applyOperator, cannotCalculate, toFloat, type Operator, type PythonNumber } from './arithmetic.ts';

const MAX_LENGTH = 10_000;
const MAX_NESTING = 200;
const TOKEN = /\d+\.?\d*|\.\d+|\*\*|\/\/|[^ ]/g;

/** The answer that Python would print for `round(float(expression), 2)`. */
export function calculate(expression: string): string {
  if (expression.length > MAX_LENGTH) cannotCalculate(`the expression is longer than ${MAX_LENGTH} characters`);
  if (/[^\d+\-*/(). ]/.test(expression)) cannotCalculate('only digits, + - * / ( ) . and spaces are allowed');
  return printFloat(roundCents(toFloat(evaluate(expression.match(TOKEN) ?? []))));
}

function evaluate(tokens: string[]): PythonNumber {
  let position = 0;

  function take<Token extends string>(...wanted: Token[]): Token | undefined {
    const token = wanted.find((candidate) => candidate === tokens[position]);
    if (token) position++;
    return token;
  }

  function chain(operators: Operator[], operand: () => PythonNumber): PythonNumber {
    let value = operand();
    for (let operator = take(...operators); operator; operator = take(...operators)) {
      value = applyOperator(operator, value, operand());
    }
    return value;
  }

  function sum(depth: number): PythonNumber {
    return chain(['+', '-'], () => chain(['*', '/', '//'], () => factor(depth)));
  }

  /** `**` binds tighter than a sign on its left and looser than one on its right: `-2 ** -1` is `-(2 ** (-1))`. */
  function factor(depth: number): PythonNumber {
    if (depth > MAX_NESTING) cannotCalculate('the expression is nested too deeply');
    if (take('+')) return factor(depth + 1);
    if (take('-')) return -factor(depth + 1);
    const base = atom(depth);
    return take('**') ? applyOperator('**', base, factor(depth + 1)) : base;
  }

  function atom(depth: number): PythonNumber {
    if (!take('(')) return readNumber(tokens[position++]);
    const value = sum(depth + 1);
    return take(')') ? value : unexpected(tokens[position]);
  }

  const value = sum(0);
  return position === tokens.length ? value : unexpected(tokens[position]);
}

function unexpected(token: string | undefined): never {
  cannotCalculate(token === undefined ? 'the expression is incomplete' : `"${token}" is out of place`);
}

function readNumber(token: string | undefined): PythonNumber {
  if (token === undefined || !/\d/.test(token)) unexpected(token);
  if (token.includes('.')) return Number(token);
  if (/^0+[1-9]/.test(token)) cannotCalculate('a whole number may not start with 0');
  return BigInt(token);
}

/** Python's `repr`, for a value already rounded to cents, which never needs a negative exponent. */
function printFloat(value: number): string {
  if (Number.isNaN(value)) return 'nan';
  if (value < 0 || Object.is(value, -0)) return `-${printFloat(-value)}`;
  if (value === Infinity) return 'inf';
  if (value >= 1e16) return value.toExponential();
  return Number.isInteger(value) ? `${value}.0` : String(value);
}
