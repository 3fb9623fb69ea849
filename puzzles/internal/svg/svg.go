// Package svg holds a picture's text, and the sheet that pictures go on.
package svg

import (
	"fmt"
	"html"
	"math"
	"strings"
	"unicode/utf8"

	"github.com/cpsolve/cpsolve/formats"
)

// Root opens an svg element, and leaves the tag open for more attributes.
const Root = `<svg xmlns="http://www.w3.org/2000/svg" font-family="Helvetica, Arial, sans-serif"`

var nonCharacters = strings.NewReplacer("\ufffe", `\ufffe`, "\uffff", `\uffff`)

// Escape makes any text safe inside an element or an attribute.
func Escape(text string) string {
	return html.EscapeString(nonCharacters.Replace(formats.Safe(text)))
}

// Fit returns the font size, at most `most`, at which text is no wider than width.
func Fit(text string, most, width float64) float64 {
	const widthOfDigit = 0.65 // in the widest of the usual fonts
	return min(most, width/(widthOfDigit*float64(utf8.RuneCountInString(formats.Safe(text)))))
}

// A Panel is a picture and the plain text to put under it.
type Panel struct{ Picture, Caption string }

// shape returns the picture's height over its width, by its viewBox. One that does not say is square.
func (p Panel) shape() float64 {
	tag, _, _ := strings.Cut(p.Picture, ">")
	_, box, _ := strings.Cut(tag, `viewBox="`)
	var x, y, width, height float64
	if _, err := fmt.Sscanf(box, `%g %g %g %g"`, &x, &y, &width, &height); err != nil || !(height/width > 0) {
		return 1
	}
	return height / width
}

// Sheet returns one document that fits the width of A4 and Letter paper: one
// picture alone, or else two in a row, so that three rows of squares make a page.
// A picture more than twice as wide as high has a row to itself, and none is higher than a page.
func Sheet(panels []Panel) string {
	const width, pageHeight, margin, captionHeight = 170, 240, 3, 4 // in millimetres
	var b strings.Builder
	y := margin
	for rest := panels; len(rest) > 0; {
		columns := min(len(panels), 2)
		if rest[0].shape() < 0.5 {
			columns = 1
		}
		row := rest[:min(columns, len(rest))]
		if row[len(row)-1].shape() < 0.5 {
			row = row[:1]
		}
		side, height := width/columns-2*margin, 0
		for _, p := range row {
			height = max(height, int(math.Ceil(min(p.shape()*float64(side), pageHeight))))
		}
		for i, p := range row {
			x := i*(side+2*margin) + margin
			fmt.Fprintf(&b, `<svg x="%d" y="%d" width="%d" height="%d">`+"\n%s\n</svg>\n", x, y, side, height, p.Picture)
			b.WriteString(caption(p.Caption, x+side/2, y+height+captionHeight, side))
		}
		y, rest = y+height+captionHeight+margin, rest[len(row):]
	}
	return fmt.Sprintf(Root+` width="%[1]dmm" height="%[2]dmm" viewBox="0 0 %[1]d %[2]d">`+"\n"+`<rect width="%[1]d" height="%[2]d" fill="#fff"/>`+"\n%s</svg>\n", width, y, b.String())
}

func caption(text string, x, y, width int) string {
	if text == "" {
		return ""
	}
	if runes := []rune(text); len(runes) > 80 {
		text = string(runes[:79]) + "…"
	}
	return fmt.Sprintf(`<text x="%d" y="%d" font-size="%.2f" text-anchor="middle">%s</text>`+"\n", x, y, Fit(text, 3.2, float64(width)), Escape(text))
}
