import { Popover, Textarea, type TextareaProps } from "@mantine/core";
import { type KeyboardEvent, type ReactNode, useId, useRef, useState } from "react";
import { flushSync } from "react-dom";
import classes from "./completing.module.css";

export interface Completion {
  key: string;
  label: ReactNode;
  aside?: ReactNode;
  insert: string;
  /** Goes after the caret, as a closing bracket does. */
  closing?: string;
}

/** What could replace the text between two offsets. */
export interface Offer {
  from: number;
  to: number;
  completions: Completion[];
}

interface Props extends Omit<TextareaProps, "value" | "onChange"> {
  value: string;
  onChange: (text: string, picked?: Completion) => void;
  complete: (text: string, caret: number) => Offer | null;
  /** Names the list for a screen reader. */
  listLabel: string;
}

/** A text field that offers completions as one types. Arrows choose, Enter takes, and Escape dismisses. */
export function CompletingText({ value, onChange, complete, listLabel, onKeyDown, ...textarea }: Props) {
  const listId = useId();
  const input = useRef<HTMLTextAreaElement>(null);
  const [offer, setOffer] = useState<Offer | null>(null);
  const [active, setActive] = useState(0);
  const completions = offer?.completions ?? [];
  const isOpen = completions.length > 0;

  function pick(completion: Completion | undefined) {
    if (!offer || !completion) return;

    const start = value.slice(0, offer.from) + completion.insert;
    flushSync(() => {
      onChange(start + (completion.closing ?? "") + value.slice(offer.to), completion);
      setOffer(null);
    });
    input.current?.setSelectionRange(start.length, start.length);
  }

  function steer(event: KeyboardEvent<HTMLTextAreaElement>) {
    // These keys are the input method's while it composes. Safari reports its last Enter only as code 229.
    // oxlint-disable-next-line typescript/no-deprecated
    if (event.nativeEvent.isComposing || event.keyCode === 229) return;

    const actions: Record<string, (() => void) | undefined> = {
      ArrowDown: () => setActive((active + 1) % completions.length),
      ArrowUp: () => setActive((active + completions.length - 1) % completions.length),
      Enter: () => pick(completions[active]),
      Escape: () => setOffer(null),
    };
    const action = isOpen && !event.ctrlKey && !event.metaKey && actions[event.key];
    if (!action) {
      if (["ArrowLeft", "ArrowRight", "Home", "End"].includes(event.key)) setOffer(null);
      return onKeyDown?.(event);
    }

    event.preventDefault();
    event.stopPropagation();
    action();
  }

  const withList = (field: ReactNode) => (
    <Popover
      opened={isOpen}
      position="bottom-start"
      offset={4}
      withRoles={false}
      transitionProps={{ duration: 0 }}
    >
      <Popover.Target>
        <div>{field}</div>
      </Popover.Target>
      {/* Pressing on the list must not take the focus from the field. */}
      <Popover.Dropdown
        id={listId}
        // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role
        role="listbox"
        aria-label={listLabel}
        className={classes.list}
        onMouseDown={(event) => event.preventDefault()}
      >
        {completions.map((completion, index) => (
          <Option
            key={completion.key}
            id={`${listId}-${index}`}
            completion={completion}
            isActive={index === active}
            onPick={() => pick(completion)}
          />
        ))}
      </Popover.Dropdown>
    </Popover>
  );

  return (
    <Textarea
      autosize
      {...textarea}
      ref={input}
      value={value}
      inputContainer={withList}
      aria-autocomplete="list"
      aria-controls={isOpen ? listId : undefined}
      aria-activedescendant={isOpen ? `${listId}-${active}` : undefined}
      data-mantine-stop-propagation={isOpen || undefined}
      onKeyDown={steer}
      onBlur={() => setOffer(null)}
      onClick={() => setOffer(null)}
      onChange={({ currentTarget }) => {
        onChange(currentTarget.value);
        setOffer(complete(currentTarget.value, currentTarget.selectionStart));
        setActive(0);
      }}
    />
  );
}

interface OptionProps {
  id: string;
  completion: Completion;
  isActive: boolean;
  onPick: () => void;
}

function Option({ id, completion: { label, aside }, isActive, onPick }: OptionProps) {
  return (
    <button
      type="button"
      // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role
      role="option"
      id={id}
      tabIndex={-1}
      aria-selected={isActive}
      className={classes.option}
      onClick={onPick}
    >
      <span>{label}</span>
      <span className={classes.aside}>{aside}</span>
    </button>
  );
}
