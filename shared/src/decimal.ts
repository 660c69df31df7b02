import { Decimal as BaseDecimal } from "decimal.js";

/** Sums and products of money are exact at 50 digits, and no value is ever written with an exponent. */
export const Decimal = BaseDecimal.clone({
  precision: 50,
  rounding: BaseDecimal.ROUND_HALF_UP,
  toExpNeg: -9e15,
  toExpPos: 9e15,
});
export type Decimal = BaseDecimal;

/** A decimal number as JSON carries it, such as "186402500.00". */
export type DecimalText = string;

/**
 * An amount in whole currency units, with the size of its last printed digit: 3.2 亿 has the value
 * 320000000 and the precision 10000000. A precision of 0 means that nothing was rounded.
 */
export interface Amount {
  value: DecimalText;
  precision: DecimalText;
}
