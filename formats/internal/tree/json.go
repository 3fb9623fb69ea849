package tree

import (
	"encoding/json"
	"errors"
	"strconv"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"
)

// jsonTree turns JSON into the nodes of YAML, so that one reader serves both.
type jsonTree struct {
	text    string
	decoder *json.Decoder
	// at is an offset in text, and mark is its line and column.
	at   int
	mark yaml.Mark
}

// parseJSON gives the text's one value. It reports a syntax error in the type that the YAML parser uses.
func parseJSON(text string) (*yaml.Node, *yaml.LoadError) {
	t := jsonTree{text: text, decoder: json.NewDecoder(strings.NewReader(text)), mark: yaml.Mark{Line: 1, Column: 1}}
	t.decoder.UseNumber()
	// Only Unmarshal gives the exact offset of an error.
	err := json.Unmarshal([]byte(text), new(json.RawMessage))
	var root *yaml.Node
	if err == nil {
		root, err = t.value()
	}
	if err == nil {
		return root, nil
	}
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		t.advance(int(syntax.Offset) - 1)
	}
	t.mark.Index = t.at
	return nil, &yaml.LoadError{Message: err.Error(), Mark: t.mark}
}

func (t *jsonTree) advance(offset int) {
	for ; t.at < min(offset, len(t.text)); t.at++ {
		if c := t.text[t.at]; c == '\n' {
			t.mark.Line, t.mark.Column = t.mark.Line+1, 1
		} else if utf8.RuneStart(c) {
			t.mark.Column++
		}
	}
}

func (t *jsonTree) value() (*yaml.Node, error) {
	t.advance(len(t.text) - len(strings.TrimLeft(t.text[t.decoder.InputOffset():], " \t\n,:")))
	node := &yaml.Node{Kind: yaml.ScalarNode, Line: t.mark.Line, Column: t.mark.Column}
	token, err := t.decoder.Token()
	switch token := token.(type) {
	case nil:
		node.Tag, node.Value = "!!null", "null"
	case bool:
		node.Tag, node.Value = "!!bool", strconv.FormatBool(token)
	case json.Number:
		node.Tag, node.Value = "!!float", token.String()
	case string:
		node.Tag, node.Value = "!!str", token
	case json.Delim:
		if node.Kind = yaml.SequenceNode; token == '{' {
			node.Kind = yaml.MappingNode
		}
		for t.decoder.More() {
			child, err := t.value()
			if err != nil {
				return nil, err
			}
			node.Content = append(node.Content, child)
		}
		_, err = t.decoder.Token()
	}
	return node, err
}
