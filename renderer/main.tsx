import './no-eval';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import './styles/base.css';
import './styles/controls.css';
import './styles/prose.css';
import { App } from './app';
import { connectToEngine } from './connection';
import { PaneBoundary } from './controls/pane-boundary';

const container = document.getElementById('root');
if (!container) throw new Error('The page has no root element.');
const root = createRoot(container);

connectToEngine((call) =>
  root.render(
    <StrictMode>
      <PaneBoundary what="The window">
        <App call={call} />
      </PaneBoundary>
    </StrictMode>,
  ),
);
