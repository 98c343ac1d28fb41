import { createRoot } from 'react-dom/client';
import '../ui/base.css';
import '../ui/parts.css';
import { App } from './App.tsx';
import './shell.css';
import { followRoute } from '../play/open.ts';
import { useRoute } from './route.ts';

// The engine gets a link's run before anything is drawn.
if (useRoute.getState().path[0] === 'play') followRoute(useRoute.getState());

// A boundary says on the page what it caught, or does without that part.
createRoot(document.getElementById('root')!, { onCaughtError: (error) => console.warn(error) }).render(<App />);
