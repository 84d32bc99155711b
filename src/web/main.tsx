import './styles/tokens.css';
import './styles/base.css';
import './ui/ui.css';
import { createRoot } from 'react-dom/client';
import { App } from './app.tsx';
import { followTheme } from './ui/theme.ts';

followTheme();
const root = document.getElementById('root');
if (root) createRoot(root).render(<App />);
