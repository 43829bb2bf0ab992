import { lessonProgress, markLesson } from "../../storage/progress/lesson-progress.ts";

/** Records the exercise `LESSON/NAME`. The lesson is done once every exercise on its page is. */
export async function passExercise(id: string): Promise<void> {
  const [lesson = "", name = ""] = id.split("/");
  await markLesson(lesson, { passed: [name] });
  const passed = (await lessonProgress.get(lesson))?.passed.map((name) => `${lesson}/${name}`) ?? [];
  const exercises = [...document.querySelectorAll<HTMLElement>("[data-exercise]")];
  if (exercises.every(({ dataset }) => passed.includes(dataset.exercise ?? "")))
    await markLesson(lesson, { done: true });
}
