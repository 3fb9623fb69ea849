package boards

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Write gives the text of a layout, which [Syntax.Read] reads back the same. It ends with a newline.
func (s Syntax) Write(l *Layout) string {
	var out strings.Builder
	if title := strings.Join(strings.Fields(l.Title), " "); title != "" {
		fmt.Fprintf(&out, "title \"%s\"\n", title)
	}
	s.writeSize(&out, l)
	if s.Cell != "" {
		writeGrid(&out, l, func(i int) string { return spell(l.Tokens[i : i+1]) })
	}
	if s.Regions {
		if s.Cell != "" {
			out.WriteString("\n")
		}
		writeGrid(&out, l, func(i int) string { return strconv.Itoa(l.Labels[i] + 1) })
	}
	for _, side := range l.sides() {
		lines := make([]string, len(*side.clues))
		for i, clues := range *side.clues {
			if lines[i] = spell(clues); lines[i] == "." && !s.Single {
				lines[i] = "0"
			}
		}
		switch {
		case len(lines) == 0:
		case s.Single:
			fmt.Fprintln(&out, side.name, strings.Join(lines, " "))
		default:
			fmt.Fprintf(&out, "%s\n%s\n", side.alias, strings.Join(lines, "\n"))
		}
	}
	return out.String()
}

// writeSize uses keywords for a .non file, and where a line of numbers could pass for a row.
func (s Syntax) writeSize(out *strings.Builder, l *Layout) {
	keywords := s.Cell == "" && !s.Regions || l.Columns == 2+len(s.Settings) ||
		slices.ContainsFunc(s.Settings, func(setting Setting) bool { return setting.Min < 0 })
	if keywords {
		fmt.Fprintf(out, "width %d\nheight %d", l.Columns, l.Rows)
	} else {
		fmt.Fprintf(out, "%d %d", l.Rows, l.Columns)
	}
	for _, setting := range s.Settings {
		value, given := l.Settings[setting.Name]
		if !given {
			value = setting.Min
		}
		if keywords {
			out.WriteString("\n" + setting.Name)
		}
		fmt.Fprintf(out, " %d", value)
	}
	out.WriteString("\n")
}

func writeGrid(out *strings.Builder, l *Layout, cell func(i int) string) {
	widths := make([]int, l.Columns)
	for i := range l.Rows * l.Columns {
		widths[i%l.Columns] = max(widths[i%l.Columns], len(cell(i)))
	}
	for i := range l.Rows * l.Columns {
		after := " "
		if (i+1)%l.Columns == 0 {
			after = "\n"
		}
		fmt.Fprintf(out, "%*s%s", widths[i%l.Columns], cell(i), after)
	}
}

func spell(tokens []Token) string {
	texts := make([]string, len(tokens))
	for i, token := range tokens {
		texts[i] = token.Text
	}
	if text := strings.Join(texts, ","); text != "" {
		return text
	}
	return "."
}
