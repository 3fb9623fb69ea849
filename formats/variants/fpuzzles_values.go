package variants

import (
	"encoding/json"
	"strconv"
	"strings"
)

// An object is one of JSON's.
type object = map[string]any

func asJSON(value any) string {
	text, _ := json.Marshal(value)
	return string(text)
}

func isEmpty(value any) bool {
	switch v := value.(type) {
	case bool:
		return !v
	case string:
		return strings.TrimSpace(v) == ""
	case []any:
		return len(v) == 0
	case object:
		return len(v) == 0
	}
	return value == nil
}

func (c *code) list(field string, value any) []any {
	items, ok := value.([]any)
	if !ok && !isEmpty(value) {
		c.refuseValue(field, value)
	}
	return items
}

func (c *code) objects(field string, value any) (objects []object) {
	for _, item := range c.list(field, value) {
		if o, ok := item.(object); ok {
			objects = append(objects, o)
		} else {
			c.refuseValue(field, item)
		}
	}
	return objects
}

// numbers reads a number, which may be in a string, or a list of them, or nothing.
func (c *code) numbers(field string, value any) (numbers []int) {
	items, isList := value.([]any)
	if !isList && !isEmpty(value) {
		items = []any{value}
	}
	for _, item := range items {
		text, _ := item.(string)
		if f, ok := item.(float64); ok {
			text = strconv.FormatFloat(f, 'f', -1, 64)
		}
		n, err := strconv.ParseUint(strings.TrimSpace(text), 10, 20)
		if err != nil {
			c.refuseValue(field, item)
			return nil
		}
		numbers = append(numbers, int(n))
	}
	return numbers
}
