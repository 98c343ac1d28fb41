#!/usr/bin/env node
import { Command, CommanderError, Option } from 'commander';
import { description, version } from '../../package.json';
import { LANGS } from '../core/lang.ts';
import { LIMITS } from '../core/limits.ts';
import { REASONING_EFFORTS } from '../core/run/events.ts';
import { DEFAULT_DOMAIN } from '../core/scenario/scenario.ts';
import { pinDomain } from '../domains/names.ts';
import { DEFAULT_HOST, DEFAULT_PORT, HOSTED_COPY, LOCAL_PAGE } from '../formats/hosted-copy.ts';
import { threadEngine } from '../library/engine.ts';
import { APIS } from '../players/model/presets.ts';
import { EXIT } from './exit.ts';
import type { Work } from './in-workspace.ts';
import * as value from './option-values.ts';
import { print, say } from './terminal.ts';
import type { CommonOptions } from './workspace.ts';

/** V8 optimises SQLite later than it would: on few cores, that takes more from a short command than it gives back. */
const V8_FLAGS = '--wasm-tiering-budget=1000000000';

/** The engine's thread starts first, and seeds the likely domain while the command's own code loads. */
async function inWorkspace(options: CommonOptions, command: Work): Promise<void> {
  const engine = threadEngine({ tauData: options.tauData, v8Flags: V8_FLAGS });
  if (options.domain === undefined) engine.describe(pinDomain(DEFAULT_DOMAIN)).catch(() => {});
  return (await import('./in-workspace.ts')).inWorkspace(engine, options, command);
}

const program = new Command('rehearsal')
  .description(description)
  .version(version)
  .configureOutput({ writeOut: print, writeErr: (text) => say(text.replace(/\n$/, '')) })
  .exitOverride()
  .enablePositionalOptions();

function command(usage: string, summary: string): Command {
  return program
    .command(usage)
    .description(summary)
    .option('--domain <name|path>', 'a built-in domain or a folder of your own, in place of each scenario’s')
    .option('--scenarios <file>', 'a set of scenarios of your own, which logs and --scenario name by id')
    .option('--tau-data <dir>', 'a checkout of tau-bench or tau2-bench, or a folder with its data (or set TAU_DATA)')
    .addOption(
      new Option('--lang <lang>', 'the language of the built-in set and of messages').choices(LANGS).default('en'),
    )
    .option('--json', 'print JSON');
}

const baseOption = (): Option =>
  new Option('--base <url>', 'the page that links open').env(HOSTED_COPY).argParser(value.pageUrl).default(LOCAL_PAGE);

const scenarioOption = (): Option => new Option('--scenario <id>', 'the scenario for logs that name none');

/** The options that `score` and `run` share. */
function withResults(target: Command): Command {
  return target
    .option('--min-pass <rate>', 'the share of scored runs that must pass', value.rate)
    .option('--out <file>', 'write the runs as JSONL, for `report`, `link` and the page')
    .option('--overwrite', 'replace an output file even if it holds a model’s runs')
    .option('--junit <file>', 'write a JUnit XML report')
    .addOption(baseOption())
    .option('--judge <model>', 'the model that judges criteria, judged checks and role adherence')
    .option('--concurrency <n>', 'runs side by side', value.positive, 8)
    .option(
      '--base-url <url>',
      'an OpenAI-compatible endpoint for all roles, which gets names as written; its key is OPENAI_API_KEY',
    )
    .option('--judge-base-url <url>', 'the judge’s own; its key is REHEARSAL_JUDGE_API_KEY')
    .addOption(
      new Option('--api <api>', 'the default is responses at OpenAI’s own address, and chat elsewhere').choices(APIS),
    )
    .option('--idle-timeout <seconds>', 'how long a provider may send nothing', value.seconds)
    .option('--retries <n>', 'how often a request is sent again in an outage; the default is 7', value.count);
}

program
  .option('--port <n>', 'the port to serve the page on', value.port, DEFAULT_PORT)
  .option('--host <host>', 'the address to serve it on; 0.0.0.0 opens it to the network', DEFAULT_HOST)
  .addOption(
    new Option('--base <url>', 'a hosted copy of the page, for Share’s links to open')
      .env(HOSTED_COPY)
      .argParser(value.pageUrl),
  )
  .helpCommand(true)
  .argument('[command]')
  .usage('[options] [command]')
  .action(async (unknown: string | undefined, options) => {
    if (unknown) program.error(`error: unknown command '${unknown}'. See rehearsal --help.`);
    const { servePage } = await import('./serve.ts');
    await servePage(options).catch((error: Error) =>
      program.error(`error: ${error.message}. Choose another --port or --host.`),
    );
  });

withResults(command('score <files...>', 'replay and score logs, exported runs or the results of tau-bench and tau2'))
  .addOption(scenarioOption())
  .option('--links', 'print a link for each failure')
  .action((files, options) =>
    inWorkspace(options, async (workspace) => (await import('./score.ts')).score(workspace, files, options)),
  );

withResults(command('run [file]', 'play a set of scenarios, by default the built-in one'))
  .option('--agent <name>', 'careful, careless, slipping, reference, or a model such as openai/gpt-4o', 'careful')
  .option(
    '--agent-url <url>',
    'an agent of your own that runs its own loop; it is posted each customer message',
    value.httpUrl,
  )
  .option(
    '--agent-timeout <seconds>',
    'how long that agent may go without a call or a reply',
    value.seconds,
    LIMITS.agentSeconds,
  )
  .option('--tools-host <host>', 'the address on which that agent’s tools listen', DEFAULT_HOST)
  .option('--tools-origin <url>', 'how that agent reaches them, if by another name or on a fixed port', value.httpUrl)
  .option('--customer <name>', 'script (the default), or a model')
  .option('--prompt <file>', 'the agent’s system prompt, in place of the domain’s policy')
  .option('--label <name>', 'the agent’s name in reports')
  .option('--trials <n>', 'runs of each scenario', value.trials, 1)
  .option('--max-turns <n>', 'in place of each scenario’s', value.positive)
  .option('--temperature <t>', 'the agent’s; the default is 0', value.temperature)
  .addOption(
    new Option('--reasoning-effort <effort>', 'the agent’s; the default is the model’s own').choices(REASONING_EFFORTS),
  )
  .option('--context-window <n>', 'the agent’s, in tokens; a run warns past 80% of it', value.positive)
  .option('--token-budget <n>', 'start no further run once this many tokens are spent', value.positive)
  .option('--tag <tags>', 'only scenarios with one of these tags', value.list)
  .option('--persona <ids>', 'only scenarios with one of these personas', value.list)
  .option('--id <ids>', 'only these scenarios', value.list)
  .option('--scenario <id>', 'only this scenario')
  .option('--shard <i/n>', 'only every n-th scenario, from the i-th', value.shard)
  .option('--agent-base-url <url>', 'the endpoint of the agent’s model; its key is REHEARSAL_AGENT_API_KEY')
  .option('--customer-base-url <url>', 'the customer’s own; its key is REHEARSAL_CUSTOMER_API_KEY')
  .addOption(
    new Option('--resume', 'go on from --out: play only what is missing, unfinished or errored').conflicts('overwrite'),
  )
  .option('--no-links', 'print no link for a failure')
  .action((file, options, self: Command) =>
    inWorkspace(options, async (workspace) => {
      const namesModel = self.getOptionValueSource('agent') === 'cli' || options.agentBaseUrl !== undefined;
      if (options.agentUrl !== undefined && namesModel) workspace.misused('twoAgents');
      return (await import('./run.ts')).run(workspace, file, options);
    }),
  );

command('report <files...>', 'print the answer and the tables for files of runs')
  .addOption(scenarioOption())
  .addOption(new Option('--csv', 'print one line for each run').conflicts(['json', 'markdown']))
  .addOption(new Option('--markdown', 'print the tables as Markdown').conflicts('json'))
  .addOption(
    new Option('--html', 'print one self-contained page, with the charts and every failing conversation').conflicts([
      'json',
      'csv',
      'markdown',
    ]),
  )
  .option('--label <name>', 'the name of a file’s agent; give one for each file, in order', value.names)
  .option('--price-in <amount>', 'the price of a million input tokens, for the cost', value.price)
  .option('--price-out <amount>', 'the price of a million output tokens', value.price)
  .action((files, options, self: Command) => {
    if (options.label && options.label.length !== files.length)
      self.error(`error: give --label once for each file (files: ${files.length}, labels: ${options.label.length})`);
    return inWorkspace(options, async (workspace) => (await import('./report.ts')).report(workspace, files, options));
  });

command('check [files...]', 'validate scenarios and test their strength').action((files, options) =>
  inWorkspace(options, async (workspace) => (await import('./check.ts')).check(workspace, files)),
);

command('link <files...>', 'print a link for each run')
  .addOption(scenarioOption())
  .addOption(baseOption())
  .action((files, options) =>
    inWorkspace(options, async (workspace) => (await import('./score.ts')).link(workspace, files, options)),
  );

command('snapshot', 'print a domain’s initial snapshot as JSON').action((options) =>
  inWorkspace(options, async (workspace) => (await import('./score.ts')).snapshot(workspace)),
);

program.parseAsync().catch((error: unknown) => {
  if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error.exitCode === 0 ? EXIT.ok : EXIT.badInput;
});
