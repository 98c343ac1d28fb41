/** One use of a tool, as it was asked for. */
export interface Call {
  tool: string;
  /** As the agent wrote them, so possibly not JSON. */
  args: string;
  /** The result in the log that this call was imported from. */
  recorded?: string;
  /** It passed the time limit, so the replay stops here. */
  timedOut?: boolean;
}
