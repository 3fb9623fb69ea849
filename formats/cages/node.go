package cages

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/cpsolve/cpsolve/formats/internal/scan"
)

// Nodes keep their positions, but leave aliases, merges and the spellings of numbers to their reader.

func resolved(node *yaml.Node) *yaml.Node {
	if node.Kind == yaml.AliasNode {
		return node.Alias
	}
	return node
}

// entries gives a mapping's keys and values in turn, with those that it merges in by "<<".
func entries(node *yaml.Node) []*yaml.Node {
	var all []*yaml.Node
	seen, hidden := map[*yaml.Node]bool{}, map[string]bool{}
	for stack := []*yaml.Node{node}; len(stack) > 0; {
		mapping := resolved(stack[0])
		if stack = stack[1:]; seen[mapping] {
			continue
		}
		seen[mapping] = true
		from := len(all)
		for pair := range slices.Chunk(mapping.Content, 2) {
			key, value := resolved(pair[0]), resolved(pair[1])
			sources := []*yaml.Node{value}
			if value.Kind == yaml.SequenceNode {
				sources = value.Content
			}
			if key.Tag == "!!merge" && !slices.ContainsFunc(sources, func(n *yaml.Node) bool { return resolved(n).Kind != yaml.MappingNode }) {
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

// onlyDefines reports whether a value is there to be used by aliases.
func (d document) onlyDefines(node *yaml.Node) bool {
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

// numeral gives a whole number such as 5.0, +5 or 0x5 in plain digits, and anything else as it stands.
func numeral(node *yaml.Node) string {
	node = resolved(node)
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
