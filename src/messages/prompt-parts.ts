export const section = (title: string, text: string): string => (text.trim() ? `# ${title}\n${text.trim()}` : '');
export const list = (items: string[]): string => items.map((item) => `- ${item}`).join('\n');
export const paragraphs = (...parts: string[]): string => parts.filter(Boolean).join('\n\n');
