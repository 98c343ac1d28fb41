import { join } from 'node:path';
import { onPath } from '../scripts/browser.js';

/** How each browser is started, and what it needs: for each program, its names. */
const ENGINES = {
  webkit: {
    needs: [['xvfb-run'], ['WebKitWebDriver'], ['gjs']],
    cure: 'On Debian or Ubuntu: apt-get install webkit2gtk-driver gjs gir1.2-webkit2-4.1 xvfb xauth',
    launch: ([xvfb, driver, gjs], { port, profile, width, height, language }) => ({
      command: [xvfb, '--auto-servernum', '--server-args=-screen 0 1400x900x24', driver, `--port=${port}`],
      capabilities: {
        'webkitgtk:browserOptions': {
          binary: gjs,
          args: ['-m', join(import.meta.dirname, 'webkit-window.js'), profile, `${width}`, `${height}`, language],
        },
      },
    }),
  },
  firefox: {
    needs: [['geckodriver'], ['firefox-esr', 'firefox']],
    cure: 'Install Firefox (apt-get install firefox-esr), and geckodriver from conda-forge or https://github.com/mozilla/geckodriver/releases',
    launch: ([driver, binary], { port, profile, width, height, language }) => ({
      command: [driver, `--port=${port}`, '--websocket-port=0'],
      capabilities: {
        'moz:firefoxOptions': {
          binary,
          args: ['--headless', '--profile', profile, `--width=${width}`, `--height=${height}`],
          // With no names resolved and no proxy, nothing can leave the machine.
          prefs: { 'intl.accept_languages': language, 'network.dns.disabled': true, 'network.proxy.type': 0 },
        },
      },
    }),
  },
};

/** The driver's command, and the capabilities to ask it for. */
export function launchPlan(engine, options) {
  const { needs, cure, launch } = ENGINES[engine];
  const programs = needs.map(onPath);
  const missing = needs.filter((_, index) => !programs[index]).map(([name]) => name);
  if (missing.length > 0) throw new Error(`Not found on PATH: ${missing.join(', ')}. ${cure}`);
  return launch(programs, options);
}
