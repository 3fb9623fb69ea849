package cli

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strconv"
	"unicode"
	"unicode/utf8"
)

// appendJSON appends data as JSON that is safe for a terminal. The usual types
// of answer do without reflection, which would cost as much as solving.
func appendJSON(text []byte, data any) ([]byte, error) {
	switch data := data.(type) {
	case bool:
		return strconv.AppendBool(text, data), nil
	case string:
		return appendString(text, data), nil
	case []string:
		return appendList(text, data, appendString), nil
	case []int:
		return appendInts(text, data), nil
	case [][]int:
		return appendList(text, data, appendInts), nil
	}
	var encoded bytes.Buffer
	encoder := json.NewEncoder(&encoded)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(data); err != nil {
		return text, err
	}
	for _, r := range string(bytes.TrimSpace(encoded.Bytes())) {
		text = appendRune(text, r)
	}
	return text, nil
}

func appendList[T any](text []byte, items []T, appendItem func([]byte, T) []byte) []byte {
	text = append(text, '[')
	for i, item := range items {
		if i > 0 {
			text = append(text, ',')
		}
		text = appendItem(text, item)
	}
	return append(text, ']')
}

func appendInts(text []byte, values []int) []byte {
	text = append(text, '[')
	for i, v := range values {
		if i > 0 {
			text = append(text, ',')
		}
		if uint(v) < 10 {
			text = append(text, byte('0'+v))
		} else {
			text = strconv.AppendInt(text, int64(v), 10)
		}
	}
	return append(text, ']')
}

func appendString[S string | []byte](text []byte, s S) []byte {
	text = append(text, '"')
	for _, r := range string(s) {
		switch {
		case r == '"' || r == '\\':
			text = append(text, '\\', byte(r))
		case r == '\n':
			text = append(text, '\\', 'n')
		case r >= ' ' && r <= '~':
			text = append(text, byte(r))
		default:
			text = appendRune(text, r)
		}
	}
	return append(text, '"')
}

// appendRune escapes what a terminal or YAML would act on. YAML has no
// surrogate pairs, and no rune that would need one is a control character.
func appendRune(text []byte, r rune) []byte {
	if r <= 0xffff && !unicode.IsGraphic(r) {
		return fmt.Appendf(text, `\u%04x`, r)
	}
	return utf8.AppendRune(text, r)
}
