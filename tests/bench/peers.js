// Times both peers as black boxes. Usage: node peers.js SETTINGS-LIST.json RESULTS.json
import { readFileSync, writeFileSync } from "node:fs";
import { performance } from "node:perf_hooks";
import process from "node:process";

const towerPath =
  "../node_modules/threejs-awesome-graphics-agent-skills/skills/threejs-procedural-architecture" +
  "/examples/procedural-financial-tower/building-system.js";
const skyscraperPath = "three-0.188/addons/generators/city/SkyscraperGenerator.js";
const { generateBuilding, createBuildingPlan } = await import(towerPath);
const { SkyscraperGenerator } = await import(skyscraperPath);

/**
 * The median of at least three runs and at least `budget` milliseconds of them, after one to warm up.
 * @param {() => unknown} work
 * @param {number} budget
 * @returns {number}
 */
function medianMilliseconds(work, budget) {
  work();
  /** @type {number[]} */
  const times = [];
  for (const started = performance.now(); times.length < 3 || performance.now() - started < budget; ) {
    const before = performance.now();
    work();
    times.push(performance.now() - before);
  }
  return times.sort((a, b) => a - b)[times.length >> 1];
}

/**
 * @param {object} settings
 * @returns {{generate: number, plan: number, triangles: number}}
 */
function timeTower(settings) {
  let triangles = 0;
  const generate = medianMilliseconds(() => (triangles = generateBuilding(settings).triangleCount), 1000);
  return { generate, plan: medianMilliseconds(() => createBuildingPlan(settings), 200), triangles };
}

/**
 * @param {object} parameters
 * @returns {number} merged triangles a second
 */
function skyscraperRate(parameters) {
  const { index, attributes } = new SkyscraperGenerator(parameters).build().geometry;
  const triangles = (index ?? attributes.position).count / 3;
  return (1000 * triangles) / medianMilliseconds(() => new SkyscraperGenerator(parameters).build(), 1500);
}

const [settingsFile, resultsFile] = process.argv.slice(2);
const sizes = [{}, { totalHeight: 60 }, { totalHeight: 400 }, { totalHeight: 400, footprint: { width: 90, depth: 75 } }];
const results = {
  skyscraperRate: Math.max(...sizes.map(skyscraperRate)),
  towers: JSON.parse(readFileSync(settingsFile, "utf8")).map(timeTower),
};
writeFileSync(resultsFile, JSON.stringify(results));
