// Package svg holds a picture's frame and text, and the sheet that pictures go on.
package svg

import (
	"fmt"
	"html"
	"strings"
	"unicode/utf8"

	"github.com/cpsolve/cpsolve/formats"
)

const root = `<svg xmlns="http://www.w3.org/2000/svg" font-family="Helvetica, Arial, sans-serif"`

// Open starts a picture of a square with the given side, on white, with a margin for its border.
func Open(side, margin int) string {
	return fmt.Sprintf(root+` viewBox="%[1]d %[1]d %[2]d %[2]d">`+"\n"+`<rect x="%[1]d" y="%[1]d" width="%[2]d" height="%[2]d" fill="#fff"/>`+"\n",
		-margin, side+2*margin)
}

// Escape makes any text safe inside an element or an attribute.
func Escape(text string) string {
	return html.EscapeString(strings.NewReplacer("\ufffe", `\ufffe`, "\uffff", `\uffff`).Replace(formats.Safe(text)))
}

// Fit returns the font size, at most `most`, at which text is no wider than width.
func Fit(text string, most, width float64) float64 {
	const widthOfDigit = 0.65 // in the widest of the usual fonts
	return min(most, width/(widthOfDigit*float64(utf8.RuneCountInString(formats.Safe(text)))))
}

// A Panel is a picture and the plain text to put under it.
type Panel struct{ Picture, Caption string }

// Sheet returns one document that fits the width of A4 and Letter paper: one
// picture alone, or else two in a row, so that three rows make a page.
func Sheet(panels []Panel) string {
	const width, margin, captionHeight = 170, 3, 4 // in millimetres
	columns := min(len(panels), 2)
	side := width/columns - 2*margin
	pitch := side + margin + captionHeight
	height := (len(panels)+columns-1)/columns*pitch + margin
	var b strings.Builder
	fmt.Fprintf(&b, root+` width="%[1]dmm" height="%[2]dmm" viewBox="0 0 %[1]d %[2]d">`+"\n"+`<rect width="%[1]d" height="%[2]d" fill="#fff"/>`+"\n", width, height)
	for i, p := range panels {
		x, y := i%columns*(side+2*margin)+margin, i/columns*pitch+margin
		fmt.Fprintf(&b, `<svg x="%d" y="%d" width="%[3]d" height="%[3]d">`+"\n%s\n</svg>\n", x, y, side, p.Picture)
		if caption := []rune(p.Caption); len(caption) > 0 {
			if len(caption) > 80 {
				caption = append(caption[:79], '…')
			}
			fmt.Fprintf(&b, `<text x="%d" y="%d" font-size="%.2f" text-anchor="middle">%s</text>`+"\n",
				x+side/2, y+side+captionHeight, Fit(string(caption), 3.2, float64(side)), Escape(string(caption)))
		}
	}
	return b.String() + "</svg>\n"
}
