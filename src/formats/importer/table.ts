import type { Format } from './format.ts';
import { adkEvalSets, adkEvents, adkSessions } from './formats/adk.ts';
import { aiSdkSteps } from './formats/ai-sdk-steps.ts';
import { domains } from './formats/domains.ts';
import { inspectLogs } from './formats/inspect.ts';
import { lessons } from './formats/lessons.ts';
import { scoresOnly, simulationAlone, splitsAlone } from './formats/refusals.ts';
import { runs } from './formats/runs.ts';
import { scenarioSheets } from './formats/scenario-sheets.ts';
import { scenarios } from './formats/scenarios.ts';
import { spans } from './formats/spans.ts';
import { tauResults } from './formats/tau-results.ts';
import { tau2Results } from './formats/tau2-results.ts';
import { tau2Tasks } from './formats/tau2-tasks.ts';
import { bareMessages, transcripts } from './formats/transcripts.ts';

/** Every format that a file may hold. A record goes to the first that detects it, so the surest signs come first. */
export const FORMATS: readonly Format[] = [
  scenarioSheets,
  runs,
  lessons,
  bareMessages,
  tau2Results,
  tau2Tasks,
  simulationAlone,
  tauResults,
  spans,
  aiSdkSteps,
  inspectLogs,
  adkSessions,
  adkEvalSets,
  transcripts,
  adkEvents,
  scoresOnly,
  splitsAlone,
  domains,
  scenarios,
];
