// For a notice that shows for a moment.

import { useEffect, useState } from 'preact/hooks';

/** Gives each new value for so long. The one that was there from the start belongs to an earlier screen. */
export function useFleeting<T>(value: T, ms: number): T | undefined {
  const [spent, setSpent] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSpent(value), ms);
    return () => clearTimeout(timer);
  }, [value]);
  return value === spent ? undefined : value;
}
