// The names that upstream gives its files.

export const RESULTS_FILE = 'results.json';
export const SIMULATIONS_FOLDER = 'simulations';
export const TASKS_FILE = 'tasks.json';
export const SPLITS_FILE = 'split_tasks.json';
