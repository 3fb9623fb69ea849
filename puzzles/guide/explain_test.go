package guide

import (
	"slices"
	"strings"
	"testing"
)

func TestALongListIsWrapped(t *testing.T) {
	item := strings.Repeat("é", 40)
	if got := listAfter("Typos:", []string{item, item}); got != "Typos: "+item+", "+item {
		t.Errorf("a short list is\n%s", got)
	}
	want := strings.ReplaceAll("Typos:\n  *, *,\n  *, *,\n  *", "*", item)
	if got := listAfter("Typos:", slices.Repeat([]string{item}, 5)); got != want {
		t.Errorf("a long list is\n%s", got)
	}
}
