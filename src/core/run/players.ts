import type { JudgeBrief, ToolSpec } from '../domain/domain.ts';
import type { Json, JsonObject } from '../json.ts';
import type { Case } from './judge/hearing.ts';
import type { Question } from './judge/questions.ts';
import type { Lang } from '../lang.ts';
import { RehearsalError, type Problem } from '../problem.ts';
import type { AgentEvent, Authored, CustomerEvent, ReasoningEffort, ScoreEvent, Usage } from './events.ts';

export interface AnsweredCall {
  tool: string;
  /** JSON text, as the agent wrote it. */
  args: string;
  /** Text, usually JSON. */
  result: string;
  ok: boolean;
}

/** A message as its own side sees it. */
export interface OwnMessage {
  text: string;
  calls: AnsweredCall[];
  opaque?: JsonObject;
  usage?: Usage;
}

/** The conversation so far, as the agent sees it. */
export type Message = { role: 'customer'; text: string } | ({ role: 'agent' } & OwnMessage);

/** What a player shows while it works. A retry starts the text again. */
export type Activity =
  { type: 'text'; text: string; reasoning?: string } | { type: 'retry'; at: number; attempt: number; problem: Problem };

interface Turn {
  lang: Lang;
  signal?: AbortSignal;
  watch?: (activity: Activity) => void;
}

export interface AgentTurn extends Turn {
  prompt: string;
  /** The id of the customer who is signed in, which the prompt gives too. */
  signedIn?: string;
  /** It is asked only for a last message, after a call that ends the conversation. It then has no tools. */
  closing?: boolean;
  tools: ToolSpec[];
  messages: Message[];
  temperature: number;
  reasoningEffort?: ReasoningEffort;
}

export interface CustomerTurn extends Turn {
  /** How to behave, in words. */
  persona: string;
  instruction: string;
  knownInfo: string;
  unknownInfo: string;
  /** The customer's own. Most domains give it none. */
  tools: ToolSpec[];
  /** What was said aloud, and the customer's own calls. The agent's calls are not among them. */
  messages: ({ role: 'customer' | 'agent'; text: string } & Partial<OwnMessage>)[];
}

export interface JudgeTurn extends Turn, Case {
  /** The domain's. An edited one is in `prompt`. */
  policy: string;
  /** Those of both sides. */
  tools: ToolSpec[];
  brief?: JudgeBrief;
  /** Those that have no answer yet. */
  questions: Question[];
  changes: { path: string; before?: Json; after?: Json }[];
}

export type AgentMove = Partial<Omit<AgentEvent, 'type'>>;
/** The text may hold an end marker. With calls, the agent does not hear it, and the customer moves again. */
export type CustomerMove = Partial<Authored & Pick<CustomerEvent, 'calls' | 'opaque'>> & { text: string };
/** Its scores are by each question's key. */
export type JudgeMove = Omit<ScoreEvent, 'type' | 'source' | 'about'>;

// A player keeps no state: it reads all that it needs from the turn. So any player can take over from any other, and
// a run can be forked or resumed anywhere. One that fails for good throws a `RehearsalError`.
export type Agent = (turn: AgentTurn) => AgentMove | Promise<AgentMove>;
/** `undefined` means that it has nothing more to say. */
export type Customer = (turn: CustomerTurn) => CustomerMove | undefined | Promise<CustomerMove | undefined>;
export type Judge = (turn: JudgeTurn) => JudgeMove | Promise<JudgeMove>;

/** A reply that was paid for and cannot be used. Its tokens still count. */
export class WastedReply extends RehearsalError {
  readonly usage: Usage | undefined;

  constructor(problem: Problem, usage: Usage | undefined) {
    super(problem);
    this.usage = usage;
  }
}

export type Role = 'agent' | 'customer' | 'judge';

export interface Players {
  customer?: Customer;
  agent?: Agent;
  judge?: Judge;
  /** Called when the run is over or stopped, for an agent of a program's that is still at work. */
  close?(): void;
}
