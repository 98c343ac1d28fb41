// Made by scripts/first-load.ts.
declare module 'virtual:first-scenario' {
  const byLanguage: Record<import('../../../core/lang.ts').Lang, import('../../../core/scenario/scenario.ts').Scenario>;
  export default byLanguage;
}
