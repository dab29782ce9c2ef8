import { type ReactNode, useEffect, useState } from 'react';

export function Countdown(props: { title: string; seconds: number; onDone(): void }): ReactNode {
  const { title, seconds, onDone } = props;
  const [left, setLeft] = useState(seconds);
  useEffect(() => {
    const timer = setTimeout(() => (left > 1 ? setLeft(left - 1) : onDone()), 1000);
    return () => clearTimeout(timer);
  }, [left, onDone]);
  return (
    <div className="countdown" role="timer" aria-label={title}>
      {title}
      <b>{left}</b>
    </div>
  );
}
