import type { Words } from "../words/index.ts";
// The lessons' scenes, in the order that they are taught. Their titles and texts are in www/words/.

export interface Lesson {
  /** Its name in a link. */
  id: keyof Words["lessons"];
  /** Its scene, as a link spells it. */
  scene: string;
}

export const lessons: Lesson[] = [
  { id: "first", scene: "theta=0.5&eta=0.1" },
  { id: "crawl", scene: "theta=0&eta=0.001" },
  { id: "zigzag", scene: "theta=0&eta=0.8" },
  { id: "bounce", scene: "theta=0&eta=1" },
  { id: "diverge", scene: "theta=0&eta=1.1&max-steps=10&range=fit" },
  { id: "three-rates", scene: "theta=0&eta=0.1&compare=eta=0.01;eta=0.8&views=loss,landscape" },
  { id: "fit-100", scene: "data=noisy-100" },
  { id: "fit-20", scene: "data=line-20" },
  { id: "stops-too-soon", scene: "data=line-20&theta=-10.3,2&stop=any-gradient&range=-13,4,0,2.6" },
  { id: "local-minimum", scene: "objective=two-wells&views=basins,loss,maths" },
  { id: "restarts", scene: "objective=ripples&restarts=20" },
  { id: "saddle", scene: "objective=saddle&views=landscape,surface,loss" },
  {
    id: "momentum",
    scene: "objective=valley&eta=0.02&optimizer=momentum&momentum=0.65&compare=optimizer=gd%26eta=0.038",
  },
  { id: "scaling", scene: "data=flats-60&scale=none&eta=0.0001" },
  { id: "mini-batch", scene: "data=noisy-100&batch=2&eta=0.1&max-steps=300&compare=batch=100" },
];
