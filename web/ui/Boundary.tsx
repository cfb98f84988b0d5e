import { Button } from '@deepseek-ai/dsh-client-ui-primitives';
import { Component, type ReactNode } from 'react';

import { common } from '../core/messages';
import { EmptyState } from './layout';

interface Props {
  /** Draw nothing on a failure, where there is no room for a message. */
  silent?: boolean;
  children: ReactNode;
}

/** Keeps an error in drawing from spreading. React has already logged it. */
export class Boundary extends Component<Props, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError() {
    return { failed: true };
  }

  override render() {
    if (!this.state.failed) return this.props.children;
    if (this.props.silent) return null;
    const retry = (
      <Button variant="outline" onClick={() => this.setState({ failed: false })}>
        {common('retry')}
      </Button>
    );
    return (
      <div className="gw">
        <EmptyState icon="warning" title={common('broken')} actions={retry}>
          {common('brokenBody')}
        </EmptyState>
      </div>
    );
  }
}
