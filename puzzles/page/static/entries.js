// Where a board's entries are, and what a player has put in them.

import { cellAt, cellSide, distance, distanceToSegment, between, halfCell, middleOf } from "./geometry.js";
import { isRecord } from "./history.js";

/** @typedef {import("./protocol.js").Entry} Entry */
/** @typedef {import("./geometry.js").Point} Point */
/** @typedef {{value?: number, marks?: number[]}} Slot what the player has put in one entry */
/** @typedef {import("./history.js").History<Slot>} Moves */

// A segment takes a tap from this far, or from less far if the cell has an entry of its own.
const wideReach = 60;
const narrowReach = 20;

/** Finds entries by place. Each is known by its index in the board's list. */
export class Places {
  #entries;
  /** @type {Map<string, number[]>} */
  #byPoint = new Map();

  /** @param {Entry[]} entries */
  constructor(entries) {
    this.#entries = entries;
    entries.forEach((entry, index) => {
      for (const point of pointsOf(entry)) this.#byPoint.set(`${point.x} ${point.y}`, [...this.at(point), index]);
    });
  }

  /**
   * @param {Point} point the middle of a cell or of a side
   * @returns {number[]}
   */
  at({ x, y }) {
    return this.#byPoint.get(`${x} ${y}`) ?? [];
  }

  /**
   * The place of the entry that a tap is meant for.
   * @param {Point} tap
   * @returns {{point: Point, entries: number[]} | undefined}
   */
  nearest(tap) {
    const middle = middleOf(cellAt(tap));
    const inCell = this.at(middle);
    let found = inCell.length > 0 ? { point: middle, entries: inCell } : undefined;
    let reach = found ? narrowReach : wideReach;
    this.#entries.forEach((entry, index) => {
      const gap = entry.segment ? distanceToSegment(tap, entry.segment) : Infinity;
      if (gap >= reach) return;
      reach = gap;
      found = {
        point: pointsOf(entry).reduce((a, b) => (distance(b, tap) < distance(a, tap) ? b : a)),
        entries: [index],
      };
    });
    return found;
  }
}

/**
 * The middle of an entry's cell, or of each cell's length of its segment. Two segments that cross share none.
 * @param {Entry} entry
 * @returns {Point[]}
 */
export function pointsOf({ cell, segment }) {
  if (!segment) return cell ? [middleOf(cell)] : [];
  const from = { x: segment.x1, y: segment.y1 };
  const to = { x: segment.x2, y: segment.y2 };
  const cells = Math.round(distance(from, to) / cellSide);
  const snap = (/** @type {number} */ value) => Math.round(value / halfCell) * halfCell;
  return Array.from({ length: cells }, (_, i) => between(from, to, (i + 0.5) / cells)).map(({ x, y }) => ({
    x: snap(x),
    y: snap(y),
  }));
}

/**
 * Whether a saved slot is one that play could have made.
 * @param {Entry} entry
 * @param {unknown} slot
 */
export function fits(entry, slot) {
  if (!isRecord(slot)) return false;
  const { value, marks = [] } = slot;
  const allowed = (/** @type {unknown} */ each) => typeof each === "number" && entry.values.includes(each);
  return (value === undefined || allowed(value)) && Array.isArray(marks) && marks.every(allowed);
}

/**
 * @param {Slot[]} slots
 * @returns {import("./protocol.js").Filled}
 */
export function filled(slots) {
  return {
    values: slots.map(({ value }) => value ?? null),
    marks: slots.map(({ value, marks }) => (value === undefined && marks) || []),
  };
}

/**
 * @param {Slot} slot
 * @param {number[]} marks
 * @returns {Slot}
 */
export function withMarks({ value }, marks) {
  return { value, marks: marks.length > 0 ? [...marks].sort((a, b) => a - b) : undefined };
}

/**
 * What a screen reader says of an entry.
 * @param {Entry} entry
 * @param {Slot} slot
 */
export function describe(entry, { value, marks }) {
  const label = (/** @type {number} */ each) => entry.labels[entry.values.indexOf(each)] ?? `${entry.name} is ${each}`;
  if (entry.given !== undefined) return `${label(entry.given)}, given`;
  if (value !== undefined) return label(value);
  return marks ? `${entry.name} has pencil marks ${marks.join(", ")}` : `${entry.name} is blank`;
}
