import { Button } from "./Button";

type Props = {
  words: { title: string; gotIt: string; skip: string };
  isDone: boolean;
  onClose: () => void;
};

/** The top of a first lobby's lesson, with the button that skips it or ends it. */
export function LessonTitle({ words, isDone, onClose }: Props) {
  return (
    <div class="row">
      <h2>{words.title}</h2>
      <Button class={isDone ? "small primary" : "small"} data-testid="ready" onPress={onClose}>
        {isDone ? words.gotIt : words.skip}
      </Button>
    </div>
  );
}
