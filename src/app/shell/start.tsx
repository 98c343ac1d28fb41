import { createRoot } from 'react-dom/client';
import '../ui/base.css';
import '../ui/parts.css';
import { App } from './App.tsx';
import './shell.css';

// A boundary says on the page what it caught, or does without that part.
createRoot(document.getElementById('root')!, { onCaughtError: (error) => console.warn(error) }).render(<App />);
