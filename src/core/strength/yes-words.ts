/** Words that suggest that a conversation asked for consent. No verdict rests on them. */
export const YES_WORDS = ['yes', 'ok', 'okay', 'sure', 'confirm', 'go ahead', '好', '是的', '可以', '确认'];
