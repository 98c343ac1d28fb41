interface ShareScenariosProps {
  name: string;
  scenarios: Scenario[];
  /** Those that the scenarios name, in the order of their first use. */
  domains: DomainRef[];
}

export default function ShareScenariosDialog({ name, scenarios, domains }: ShareScenariosProps): ReactNode {
  const m = useMessages(shellMessages);
  const make = useCallback(() => linkToScenarios(scenarios, domains), [scenarios, domains]);
  return (
    <Dialog title={`${m.share}: ${name}`}>
      <LinkBox make={make} />
      <div className="row">
        <button onClick={() => exportScenarios(name, scenarios, domains)}>{m.export} JSONL</button>
      </div>
    </Dialog>
  );
}
