import { ToolRefusal } from '../../../core/domain/domain.ts';
import { bitLength, exactRatio, nearestFloat } from './ratio.ts';

/** Python's `int` and `float`. */
export type PythonNumber = bigint | number;
export type Operator = '+' | '-' | '*' | '/' | '//' | '**';

/** Far beyond any float, yet small enough that every operation is instant. */
const MAX_INTEGER_BITS = 16_384;
const MAX_EXACT_EXPONENT = 400;

export function cannotCalculate(reason: string): never {
  throw new ToolRefusal('invalid_expression', reason);
}

function tooLarge(): never {
  cannotCalculate('a number is too large');
}

function finite(value: number): number {
  return Number.isFinite(value) ? value : tooLarge();
}

export function toFloat(value: PythonNumber): number {
  return typeof value === 'bigint' ? finite(Number(value)) : value;
}

function dividesByZero(operator: Operator, left: number, right: number): boolean {
  if (operator === '**') return left === 0 && right < 0;
  return (operator === '/' || operator === '//') && right === 0;
}

export function applyOperator(operator: Operator, left: PythonNumber, right: PythonNumber): PythonNumber {
  if (dividesByZero(operator, Number(left), Number(right))) cannotCalculate('division by zero');
  if (typeof left === 'number' || typeof right === 'number') return ON_FLOATS[operator](toFloat(left), toFloat(right));
  const result = ON_INTEGERS[operator](left, right);
  return typeof result === 'bigint' && bitLength(result) > MAX_INTEGER_BITS ? tooLarge() : result;
}

const ON_INTEGERS: Record<Operator, (left: bigint, right: bigint) => PythonNumber> = {
  '+': (left, right) => left + right,
  '-': (left, right) => left - right,
  '*': (left, right) => left * right,
  '/': (left, right) => finite(nearestFloat(left, right)),
  '//': (left, right) => left / right - (left % right !== 0n && left < 0n !== right < 0n ? 1n : 0n),
  '**': integerPower,
};

const ON_FLOATS: Record<Operator, (left: number, right: number) => number> = {
  '+': (left, right) => left + right,
  '-': (left, right) => left - right,
  '*': (left, right) => left * right,
  '/': (left, right) => left / right,
  '//': floorDivide,
  '**': floatPower,
};

function integerPower(base: bigint, exponent: bigint): PythonNumber {
  if (exponent < 0n) return floatPower(toFloat(base), toFloat(exponent));
  if (exponent === 0n) return 1n;
  // The powers of 0, 1 and -1 stay small however large the exponent is.
  if (bitLength(base) <= 1) return exponent % 2n === 0n ? base * base : base;
  return BigInt(bitLength(base) - 1) * exponent > MAX_INTEGER_BITS ? tooLarge() : base ** exponent;
}

/** Works from the exact remainder, so `1 // 0.1` is 9 although `1 / 0.1` is 10. */
function floorDivide(left: number, right: number): number {
  const remainder = left % right;
  const quotient = (left - remainder) / right - (remainder !== 0 && remainder < 0 !== right < 0 ? 1 : 0);
  // A zero takes the sign of the true quotient.
  if (quotient === 0) return 0 * (left / right);
  const floor = Math.floor(quotient);
  return quotient - floor > 0.5 ? floor + 1 : floor;
}

function floatPower(base: number, exponent: number): number {
  if (base === 1 || (base === -1 && Math.abs(exponent) === Infinity)) return 1;
  if (base === 0 || !Number.isFinite(base) || !Number.isFinite(exponent)) return base ** exponent;
  const whole = Number.isInteger(exponent);
  if (base < 0 && !whole) cannotCalculate('the result is not a real number');
  if (!whole || Math.abs(exponent) > MAX_EXACT_EXPONENT) return finite(base ** exponent);
  // The last digit of `**` differs between JavaScript engines, so the usual powers are worked out exactly.
  const [top, bottom] = exactRatio(base);
  const times = BigInt(Math.abs(exponent));
  return finite(
    exponent < 0 ? nearestFloat(bottom ** times, top ** times) : nearestFloat(top ** times, bottom ** times),
  );
}
