import { createRoot } from 'react-dom/client';
import '../base/ui/base.css';
import '../base/ui/parts.css';
import { App } from './App.tsx';
import './shell.css';
import { usePlay } from './play/store.ts';
import { useRoute } from '../base/routes/route.ts';
import { followRoute } from './play/follow-route.ts';

/** A run that is ready this soon is the first thing painted: "Starting" would only flash, and hold it up. */
const PATIENCE_MS = 250;

const root = document.getElementById('root')!;
if (useRoute.getState().path[0] === 'play') {
  root.hidden = true;
  const stopWatching = usePlay.subscribe(({ shown, problem }) => (shown || problem) && reveal());
  const reveal = (): void => {
    root.hidden = false;
    stopWatching();
  };
  setTimeout(reveal, PATIENCE_MS);
  // The engine gets a link's run before React starts.
  followRoute(useRoute.getState());
}

// A boundary says on the page what it caught, or does without that part.
createRoot(root, { onCaughtError: (error) => console.warn(error) }).render(<App />);
