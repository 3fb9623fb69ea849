// Package prose puts data into English.
package prose

import "strings"

// List joins items as in "a, b and c".
func List(items []string, conjunction string) string {
	if last := len(items) - 1; last > 0 {
		return strings.Join(items[:last], ", ") + " " + conjunction + " " + items[last]
	}
	return strings.Join(items, "")
}
