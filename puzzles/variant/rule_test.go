package variant

import (
	"maps"
	"strings"
	"testing"
)

func allMeanings() map[string]meaning {
	meanings := lineMeanings()
	maps.Copy(meanings, cellMeanings)
	return meanings
}

func TestEveryRuleIsComplete(t *testing.T) {
	meanings := allMeanings()
	for _, r := range Rules() {
		if !strings.HasSuffix(r.Says, ".") || r.Means == nil || meanings[r.Name].holds == nil {
			t.Errorf("%s needs a sentence in Says, a Means, and a meaning for brute force", r.Name)
		}
	}
	if len(meanings) != len(Rules()) {
		t.Errorf("there are %d meanings for %d rules", len(meanings), len(Rules()))
	}
}
