// What the page asks of the solver, and what comes back. Package internal/service is the other side.
//
// A request is `{op, ...fields}` as JSON. Any number of Progress events follow, and then one Reply.
// A request carries all that it needs, so a worker can be replaced between any two.
// A list in a response is never null, and a field marked `?` is absent when it is empty.
// Every string is plain text, which may have line breaks, unless its type is Svg.

/** One svg element with a viewBox and no size. In a grid's, a cell is 100 units, and r1c1's top left corner is the origin. */
export type Svg = string;

/** Flags by name, without dashes. A switch is "true" or "false". Leave out what the user has not set. */
export type Flags = Record<string, string>;

/** Which puzzle a request is about. */
export interface Source {
  kind: string;
  text: string;
  flags?: Flags;
  /** Which of the text's puzzles, from 0. */
  index?: number;
}

/** A fault in a text, or a note on how it was read. */
export interface Message {
  severity: "fault" | "warning" | "note";
  /** From 1, or 0 if unknown. A column counts code points. */
  line: number;
  column: number;
  cause: string;
  /** How to mend it. */
  hint?: string;
  /** The text of the line. */
  source?: string;
  /** Set only for a book, which has several files. */
  file?: string;
}

export interface Failure {
  /** For a person. */
  message: string;
  faults: Message[];
}

export type Reply<Result = unknown> = { result: Result; error?: undefined } | { error: Failure; result?: undefined };

export interface Progress {
  /** Such as "Searching: 12,000 dead ends" or "Puzzle 3 of 12". */
  text: string;
  /** Both are set where the end is known. */
  done?: number;
  total?: number;
}

// Kinds

export interface Flag {
  name: string;
  help: string;
  default: string;
  switch: boolean;
}

export interface Example {
  title: string;
  text: string;
}

export interface Kind {
  name: string;
  title: string;
  /** Empty for a kind in no group. */
  group: string;
  summary: string;
  /** For a player. May be empty. */
  rules: string;
  /** How its text is written, laid out for a fixed-width font. */
  help: string;
  /** Its arguments on a command line, such as "[N]". */
  usage: string;
  /** Whether the text is a few words on one line, as `usage` shows, rather than a file. */
  words: boolean;
  /** For Source.flags. */
  flags: Flag[];
  /** May be empty. If the kind generates, "example" still gives one. */
  examples: Example[];
  generate?: {
    /** Sizes to offer, rising. If there are none, leave the size out or let it be typed. */
    sizes: number[];
    /** The one of the sizes to choose at first. */
    usualSize?: number;
    grades: string[];
    /** For the flags of "generate" and of a Chapter. */
    flags: Flag[];
  };
  sketch?: {
    sizes: number[];
    usualSize?: number;
    /** The signs that a cage's clue may have, of "+", "-", "*", "/" and "" for none. Empty if the kind has no cages. */
    operators: string[];
    /** Whether numbers can be typed into cells. */
    givens: boolean;
  };
}

// Opening

/** Counted from 0. */
export interface Cell {
  row: number;
  column: number;
}

/** In a picture's units. */
export interface Segment {
  x1: number;
  y1: number;
  x2: number;
  y2: number;
}

/** One thing that the player decides. */
export interface Entry {
  /** Such as "r1c2" or "r1c2-r1c3". */
  name: string;
  /**
   * A "digit" is typed, and may have pencil marks. The others are cycled or painted: 0 is "known to be
   * empty", drawn as a dot or a cross, and 1 or more is there. A "mark" is in a cell, a "line" joins the
   * middles of two cells (which need not be neighbours), and a "side" runs along a cell's side.
   */
  type: "digit" | "mark" | "line" | "side";
  /** Rising. They are the same for all entries of one sort, so they give nothing away. */
  values: number[];
  /** What to say for each of the values, such as "r1c2 is shaded". */
  labels: string[];
  /** The value that the puzzle prints here. The player cannot change it. */
  given?: number;
  /** Its cell, or for a segment the upper or left one. Absent if the puzzle has no picture. */
  cell?: Cell;
  /** Set for a "line" and a "side". */
  segment?: Segment;
}

/** A puzzle that is played by filling in entries. */
export interface Board {
  /** Both 0 if the puzzle has no picture: its entries are then digits with only names. */
  rows: number;
  columns: number;
  entries: Entry[];
}

/** A puzzle that is played by typing an answer. */
export interface Hand {
  /** The numbers, as text since they may be long. */
  tiles: string[];
  target: string;
  /** The other keys, such as "+", "−", "×", "÷", "(" and ")". An answer is tiles and signs, joined. */
  signs: string[];
}

export type Question = "solve" | "count" | "unique" | "candidates" | "explain" | "steps" | "grade" | "check" | "hint";

export interface Puzzle {
  /** May be empty. */
  title: string;
  /** Paragraphs: the kind's rules, and then this puzzle's own. */
  rules: string[];
  /** The blank puzzle. */
  picture?: Svg;
  /** The least that reads as this puzzle, for saving and for links: its own lines and any header if they will do, or else the whole text. */
  source: Required<Source>;
  /** The requests that it can answer. */
  questions: Question[];
  /** At most one is set. With neither, the puzzle cannot be played. */
  board?: Board;
  hand?: Hand;
}

export interface Opened {
  /** The text, decoded. */
  text: string;
  /** All the text's puzzles, bad ones too, in order. A title may be empty. */
  puzzles: { title: string; line: number; bad: boolean }[];
  /** Faults and notes of the chosen puzzle, and then the faults of the others, with what was guessed or not used in earlier ones. */
  messages: Message[];
  /** If the chosen puzzle is bad: the names of other kinds that read most of the text's first puzzles. */
  otherKinds: string[];
  /** If no kind was given: the only one of otherKinds, if its first puzzles each have exactly one solution. Otherwise, ask. */
  kind?: string;
  /** Absent if the chosen puzzle is bad. */
  puzzle?: Puzzle;
}

// Playing

/** What the player has filled in. Each list is by entry, and may be left out if it holds nothing. */
export interface Filled {
  /** Null is undecided. What stands in a given's place is ignored. */
  values?: (number | null)[];
  /** Pencil marks. An empty list is none. */
  marks?: number[][];
}

/** What a hint does to an entry: it gets a value, or is left with these pencil marks. */
export interface Change {
  entry: number;
  value?: number;
  marks?: number[];
}

export interface Advice {
  /**
   * "right": no mistake so far. "wrong": see `wrong`. "finished": solved.
   * "unknown": the text says why there is no telling, such as that the puzzle has several solutions.
   */
  verdict: "right" | "wrong" | "finished" | "unknown";
  text: string;
  /** The player's grid with the places lit. At stage 3 it has the changes made. */
  picture?: Svg;
  /** The entries that are wrong, or whose pencil marks are. */
  wrong: number[];
  /** The stage that the hint has, or 0 if it is not about a next step. */
  stage: number;
  /** Only at stage 3. */
  changes: Change[];
}

// Asking

export interface Solution {
  /** For a fixed-width font. With a picture, it is the same thing drawn in text. */
  text: string;
  picture?: Svg;
}

/** A clue that takes part in a conflict. */
export interface Clue {
  name: string;
  /** Its place in the text, or 0. */
  line: number;
  column: number;
  /** Whether it is one of the likeliest to be mistyped. */
  suspect: boolean;
}

// Making

export interface Cage {
  cells: Cell[];
  /** Absent until it is typed. */
  target?: number;
  /** One of the kind's operators. A cage of one cell needs none. */
  operator?: string;
}

export interface Sketch {
  size: number;
  cages?: Cage[];
  givens?: (Cell & { value: number })[];
}

export interface Order {
  kind: string;
  size?: number;
  grade?: string;
  flags?: Flags;
}

/** Generated to order, unless it has a `text`: then it has that text's puzzles, and `flags` are those of a Source. */
export interface Chapter extends Order {
  title?: string;
  text?: string;
  /** With a text, all of its puzzles if absent. */
  count?: number;
  perPage?: number;
}

export interface Book {
  title?: string;
  subtitle?: string;
  author?: string;
  /** One of the papers that "kinds" gives. */
  paper?: string;
  /** No title page and no contents. */
  plain?: boolean;
  noAnswers?: boolean;
  chapters: Chapter[];
}

/** Each op's fields, and its result. */
export interface Operations {
  kinds: { request: {}; result: { kinds: Kind[]; papers: string[] } };
  /** One of a kind's examples, by default the first, with a picture for its card. A kind that has none generates one, always the same. */
  example: { request: { kind: string; index?: number }; result: Example & { picture?: Svg } };
  /** `bytes` is a file as base64, in place of the source's text. A text with faults is a result, not a Failure. An empty kind only fills otherKinds and kind. */
  open: { request: { source: Source; bytes?: string }; result: Opened };

  /** Never searches for long. `finished` is true for any solution, with undecided marks and lines taken as empty. */
  picture: { request: { source: Source } & Filled; result: { picture?: Svg; finished: boolean } };
  check: { request: { source: Source } & Filled; result: Advice };
  /** Stage 1 says where to look, 2 what to look for, and 3 what follows. Mistakes come first at any stage. A hand's has only text. */
  hint: { request: { source: Source; stage: number } & Filled; result: Advice };
  /** Marks an answer to a hand. */
  answer: { request: { source: Source; answer: string }; result: { right: boolean; text: string } };

  /** The solution after `skip` others. `text` is the verdict, with any remarks. `more` says that there is a further one. */
  solve: { request: { source: Source; skip?: number }; result: { text: string; solution?: Solution; more: boolean } };
  /** May take for ever: its progress has the count so far. */
  count: { request: { source: Source }; result: { text: string; count: number } };
  /** None, one or two solutions. Two have their differences lit. */
  unique: { request: { source: Source }; result: { text: string; solutions: Solution[] } };
  /** `values` is by entry, and empty if there is no solution. */
  candidates: { request: { source: Source }; result: { text: string; picture?: Svg; values: number[][] } };
  /** If the puzzle has a solution, the text says so and there are no clues. `typos` is the text's end: the likely slips. */
  explain: { request: { source: Source }; result: { text: string; typos?: string; picture?: Svg; clues: Clue[] } };
  /** Without exactly one solution, the text says so and there are no steps. */
  steps: { request: { source: Source }; result: { text: string; steps: string[] } };
  /** Without exactly one solution, the text says so and there is no grade. */
  grade: { request: { source: Source }; result: { text: string; grade?: string } };

  /** The seed is a whole number below 2^53: the command makes the same puzzle from it. Open the result's source. */
  generate: { request: Order & { seed: number }; result: { source: Required<Source>; grade?: string } };
  /** `missing` says what is still to do or to mend. Only when it is empty is there a text. */
  sketch: { request: { kind: string; sketch: Sketch }; result: { picture: Svg; text?: string; missing: string[] } };
  /** Either a `book`, or a book's YAML as base64 with the `files` that it names, as base64 by name. The YAML's own seed wins. `pdf` is base64. */
  book: {
    request: { seed: number; book?: Book; yaml?: string; files?: Record<string, string> };
    result: { pdf: string; puzzles: number; messages: Message[] };
  };
}

export type Op = keyof Operations;
export type Request<O extends Op = Op> = { [K in O]: { op: K } & Operations[K]["request"] }[O];
export type Result<O extends Op> = Operations[O]["result"];
