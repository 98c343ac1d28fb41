/** For a box that takes an id or code. A phone would capitalise it, correct it, and curl its quotes. */
export const verbatim = { autoCapitalize: 'off', autoCorrect: 'off', spellCheck: false };
