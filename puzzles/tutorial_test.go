package puzzles_test

import (
	"os"
	"regexp"
	"strings"
	"testing"
)

// The examples' own module runs the commands that the page shows.
func TestTheTutorialShowsItsFiles(t *testing.T) {
	page, err := os.ReadFile("../docs/tutorial.md")
	if err != nil {
		t.Fatal(err)
	}
	listings := regexp.MustCompile("(?ms)^`([^`\n]+)`:\n\n```(\\w+)\n(.*?)^```$").FindAllStringSubmatch(string(page), -1)
	goListings := 0
	for _, listing := range listings {
		name, language, shown := listing[1], listing[2], listing[3]
		if text, err := os.ReadFile("../examples/tutorial/" + name); err != nil || string(text) != shown {
			t.Errorf("the page's %s is not that of examples/tutorial (%v)", name, err)
		}
		if language == "go" {
			goListings++
		}
	}
	if all := strings.Count(string(page), "```go\n"); all == 0 || goListings != all {
		t.Errorf("%d of the page's %d pieces of Go are named files", goListings, all)
	}
}
