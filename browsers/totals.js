/** A reporter that ends the output as `npm test` does. */
export default class Totals {
  tests = [];

  onBegin(_, suite) {
    this.tests = suite.allTests();
  }

  onExit() {
    const passed = this.tests.filter((test) => test.outcome() === 'expected').length;
    console.log(`\n${passed} passed, ${this.tests.length - passed} failed`);
  }
}
