import { createRoot } from 'react-dom/client';
import '../ui/base.css';
import { App } from './App.tsx';
import './shell.css';

createRoot(document.getElementById('root')!).render(<App />);
