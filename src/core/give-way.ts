/** Ends the task, so that the page can answer in the middle of long work. */
export const giveWay = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));
