import { useLayoutEffect, type ComponentProps, type KeyboardEvent, type ReactNode, type RefObject } from 'react';

interface Props extends Omit<ComponentProps<'textarea'>, 'onSubmit' | 'onKeyDown'> {
  ref: RefObject<HTMLTextAreaElement | null>;
  value: string;
  /** Tells whether it has dealt with the key. */
  onKeyDown: (event: KeyboardEvent) => boolean;
  onSubmit: () => void;
}

// What some input methods report for the Enter that ends a composition.
const PROCESS_KEY = 229;

/** A text box that grows with its text, and sends on Enter. */
export function QuestionBox({ ref, value, onKeyDown, onSubmit, ...props }: Props): ReactNode {
  useLayoutEffect(() => {
    const box = ref.current;
    box?.style.setProperty('height', '0');
    box?.style.setProperty('height', `${box.scrollHeight}px`);
  }, [ref, value]);
  return (
    <textarea
      {...props}
      ref={ref}
      rows={1}
      dir="auto"
      value={value}
      onKeyDown={(event) => {
        if (event.nativeEvent.isComposing || event.keyCode === PROCESS_KEY || onKeyDown(event)) return;
        if (event.key !== 'Enter' || event.shiftKey) return;
        event.preventDefault();
        onSubmit();
      }}
    />
  );
}
