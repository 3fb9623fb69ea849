package tree

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/cpsolve/cpsolve/formats/internal/scan"
)

// Nodes keep their positions, but leave aliases, merges and the spellings of numbers to their reader.

// Resolved gives the node that an alias stands for, or else the node itself.
func Resolved(node *yaml.Node) *yaml.Node {
	if node.Kind == yaml.AliasNode {
		return node.Alias
	}
	return node
}

// Entries gives a mapping's keys and values in turn, with those that it merges in by "<<".
// Keys that fieldName spells alike are one key.
func Entries(node *yaml.Node, fieldName func(string) string) []*yaml.Node {
	var all []*yaml.Node
	seen, hidden := map[*yaml.Node]bool{}, map[string]bool{}
	for stack := []*yaml.Node{node}; len(stack) > 0; {
		mapping := Resolved(stack[0])
		if stack = stack[1:]; seen[mapping] {
			continue
		}
		seen[mapping] = true
		from := len(all)
		for pair := range slices.Chunk(mapping.Content, 2) {
			key, value := Resolved(pair[0]), Resolved(pair[1])
			sources := []*yaml.Node{value}
			if value.Kind == yaml.SequenceNode {
				sources = value.Content
			}
			if key.Tag == "!!merge" && !slices.ContainsFunc(sources, func(n *yaml.Node) bool { return Resolved(n).Kind != yaml.MappingNode }) {
				stack = slices.Concat(sources, stack)
			} else if !hidden[fieldName(key.Value)] {
				all = append(all, key, value)
			}
		}
		for i := from; i < len(all) && len(stack) > 0; i += 2 {
			hidden[fieldName(all[i].Value)] = true
		}
	}
	return all
}

// OnlyDefines reports whether a value is there to be used by aliases.
func (d *Document) OnlyDefines(node *yaml.Node) bool {
	if d.aliased[node] {
		return true
	}
	for i, child := range node.Content {
		if isKey := node.Kind == yaml.MappingNode && i%2 == 0; !isKey && child.Anchor == "" {
			return false
		}
	}
	return slices.ContainsFunc(node.Content, func(child *yaml.Node) bool { return d.aliased[child] })
}

// Numeral gives a whole number such as 5.0, +5 or 0x5 in plain digits, and anything else as it stands.
func Numeral(node *yaml.Node) string {
	node = Resolved(node)
	text := strings.TrimPrefix(node.Value, "+")
	if whole, decimals, _ := strings.Cut(text, "."); scan.IsNumber(strings.TrimPrefix(whole, "-")) && (decimals == "" || decimals == "0" || decimals == "00") {
		return whole
	}
	// A larger float may have been rounded.
	var number float64
	if (node.Tag == "!!int" || node.Tag == "!!float") && !strings.HasSuffix(text, ".000") && node.Decode(&number) == nil &&
		number == math.Trunc(number) && math.Abs(number) < 1<<53 {
		return strconv.FormatInt(int64(number), 10)
	}
	return node.Value
}
