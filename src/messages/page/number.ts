/** Both languages group digits in threes. */
export const number = (amount: number): string => amount.toLocaleString('en');
