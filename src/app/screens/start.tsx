import { createRoot } from 'react-dom/client';
import '../base/ui/tokens.css';
import '../base/ui/base.css';
import '../base/ui/parts.css';
import { dropStrayClicks } from '../base/ui/stray-clicks.ts';
import { App } from './App.tsx';
import { followAddress } from './sessions/playground.ts';
import './shell.css';

// The engine gets a link's run before React starts.
followAddress();
dropStrayClicks();

// A boundary says on the page what it caught, or does without that part.
createRoot(document.getElementById('root')!, { onCaughtError: (error) => console.warn(error) }).render(<App />);
