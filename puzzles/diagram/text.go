package diagram

// Text draws the diagram for a terminal, with no final newline.
func (d *Diagram) Text() string { return "" }

// SVG draws the diagram as one svg element that has a viewBox but no width or height.
func (d *Diagram) SVG() string { return "" }
