package puzzles

// A Picture is an [Answer] that can be drawn, for --format svg. A [View] may be
// one too, and then draws the puzzle blank, for generate. A grid is both already.
type Picture interface {
	// SVG returns one svg element that has a viewBox but no width or height, so
	// that it fits wherever it is put. Any text from a file must be escaped.
	SVG() string
}
