import { openRunLink, openScenarioLink, runLink, scenarioLink } from '../../../formats/link.ts';

export const links = { runLink, scenarioLink, openRunLink, openScenarioLink };
