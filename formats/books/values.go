package books

import (
	"fmt"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/cpsolve/cpsolve/formats"
	"github.com/cpsolve/cpsolve/formats/internal/scan"
	"github.com/cpsolve/cpsolve/formats/internal/tree"
)

func (d *reader) text(f field) Word {
	w, key := d.word(f.value), scan.Quote(f.key.Value)
	switch w.Text = strings.TrimSpace(w.Text); {
	case f.value.Kind != yaml.ScalarNode:
		d.report(f.value, key+" takes one value", "put text in quotes if it has brackets or a colon")
	case w.Text == "" || f.value.Tag == "!!null":
		d.report(f.key, key+" has no value", `a space must follow a key's colon, and text with a comma or a "#" goes in quotes`)
	case len(w.Text) > maxTextBytes:
		d.report(f.value, fmt.Sprintf("%s is longer than the limit of %d bytes", key, maxTextBytes), "")
	case f.name != "file":
		w.Text = formats.Safe(strings.Join(strings.Fields(w.Text), " "))
	}
	return w
}

// flagValue gives a value as it would be typed after a flag, where a list has commas.
func (d *reader) flagValue(f field) Word {
	if f.value.Kind != yaml.SequenceNode || len(f.value.Content) == 0 || len(f.value.Content) > maxKeys {
		return d.text(f)
	}
	var items []string
	for _, item := range f.value.Content {
		items = append(items, d.text(field{f.name, f.key, tree.Resolved(item)}).Text)
	}
	w := d.word(f.value)
	w.Text = strings.Join(items, ",")
	return w
}

func (d *reader) number(f field, least, most uint64) uint64 {
	n, err := strconv.ParseUint(tree.Numeral(f.value), 10, 64)
	if err != nil || n < least || n > most {
		d.report(f.value, fmt.Sprintf("%s must be a whole number from %d to %d", scan.Quote(f.key.Value), least, most), "")
		return 0
	}
	return n
}

func (d *reader) truth(f field) (truth bool) {
	if f.value.Tag == "!!null" || f.value.Decode(&truth) != nil {
		d.report(f.value, scan.Quote(f.key.Value)+" must be true or false", "")
	}
	return truth
}
