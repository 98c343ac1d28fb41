import { startTransition, useEffect, useState, type ComponentType, type ReactNode } from 'react';

/**
 * A component whose code loads when it is first drawn. React's own `lazy` holds a fallback on screen for 300 ms, however
 * soon the code comes. A failure goes to the nearest `Boundary`, and the next use tries again.
 */
export function onFirstUse<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
  Meanwhile?: ComponentType<NoInfer<Props>>,
): ComponentType<Props> {
  let Loaded: ComponentType<Props> | undefined;
  return function OnFirstUse(props: Props): ReactNode {
    const [outcome, setOutcome] = useState<{ error?: unknown } | undefined>(Loaded && {});
    useEffect(() => {
      if (outcome) return;
      load().then(
        (module) => {
          Loaded = module.default;
          startTransition(() => setOutcome({}));
        },
        (error: unknown) => setOutcome({ error }),
      );
    }, [outcome]);
    if (outcome?.error) throw outcome.error;
    const Shown = Loaded ?? Meanwhile;
    return Shown && <Shown {...props} />;
  };
}
