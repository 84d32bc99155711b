import './styles/tokens.css';
import './styles/base.css';
import './ui/ui.css';
import { followTheme } from './ui/theme.ts';

followTheme();
