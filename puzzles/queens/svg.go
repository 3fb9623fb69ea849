package queens

import (
	"fmt"
	"strings"
)

// crown is a queen, from the corner of her square of 100 units. It is a path, since not every font has one.
const crown = "m26 72l-11 -40l20 19l2 -29l13 26l13 -26l2 29l20 -19l-11 40zm0 5h48v8h-48z"

// SVG draws the board. Its length grows with the number of rows, not of squares.
func (b Board) SVG() string {
	side := 100 * len(b)
	var text strings.Builder
	fmt.Fprintf(&text, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-5 -5 %[1]d %[1]d">`+"\n"+`<rect x="-5" y="-5" width="%[1]d" height="%[1]d" fill="#fff"/>`+"\n", side+10)
	// Stripes across and down cancel out where they cross, which leaves the dark squares.
	text.WriteString(`<path fill="#c9c9c9" fill-rule="evenodd" d="`)
	for at := 100; at < side; at += 200 {
		fmt.Fprintf(&text, "M%[1]d 0h100v%[2]dh-100zM0 %[1]dv100h%[2]dv-100z", at, side)
	}
	fmt.Fprintf(&text, `"/>`+"\n"+`<rect width="%[1]d" height="%[1]d" fill="none" stroke="#000" stroke-width="6"/>`+"\n", side)
	for row, column := range b {
		fmt.Fprintf(&text, `<path d="M%d %d%s"/>`+"\n", 100*column, 100*row, crown)
	}
	return text.String() + "</svg>"
}
