/** One use of a tool, as it was asked for. */
export interface Call {
  tool: string;
  /** As the agent wrote them, so possibly not JSON. */
  args: string;
  /** The result in the log that this call was imported from. */
  recorded?: string;
  /** In a log, the calls of the sub-agent that this call ran. */
  nested?: Call[];
  /** It passed the time limit, so the replay stops here. */
  timedOut?: boolean;
}

/** A call that fails on purpose. */
export interface Fault {
  tool: string;
  /** Which call of that tool, counted from 1. By default the first. */
  call?: number;
  error: string;
  message?: string;
  /** With `after`, the call takes effect and the agent is still told the error. By default `before`. */
  when?: 'before' | 'after';
}
